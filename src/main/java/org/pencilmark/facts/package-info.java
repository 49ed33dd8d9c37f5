/**
 * The words that rule files are written in: the facts that rules match, the sets that they compute with, and the
 * conclusions that they insert. Public API, but for {@code Board} and {@code Layout}.
 *
 * <p>The sets are deliberately not {@code Iterable}: Drools' {@code from} would take them apart, and a rule could not name
 * a whole set with {@code $targets : Cells(!empty) from ...}. Their {@code each} gives the members.
 *
 * <p>Uses {@code puzzle}, {@code cover} and, of Drools, only the KIE API.
 */
@NullMarked
package org.pencilmark.facts;

import org.jspecify.annotations.NullMarked;

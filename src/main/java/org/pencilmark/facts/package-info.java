/**
 * The words that rule files are written in: the facts that rules match, the sets that they compute with, and the
 * conclusions that they insert. Public API, but for {@code FactTable} and {@code Parts}. The state is in {@code board}, the
 * searches are in {@code infer}, and the sentences in {@code wording}.
 *
 * <p>The sets are deliberately not {@code Iterable}: Drools' {@code from} would take them apart, and a rule could not name
 * a whole set with {@code $targets : Cells(!empty) from ...}. Their {@code each} gives the members.
 *
 * <p>Of Drools it uses only the KIE API.
 */
@NullMarked
package org.pencilmark.facts;

import org.jspecify.annotations.NullMarked;

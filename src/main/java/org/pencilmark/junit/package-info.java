/** Tests of rule files, for JUnit 5. Public API; it needs {@code junit-jupiter-api}, which the test's project supplies. */
@NullMarked
package org.pencilmark.junit;

import org.jspecify.annotations.NullMarked;

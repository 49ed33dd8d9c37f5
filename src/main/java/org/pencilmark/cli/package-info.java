/**
 * The command line. It binds the commands of {@code app} to picocli, and prints their answers as text or JSON. Of its
 * classes, other code may use only {@link org.pencilmark.cli.ArgumentParser}.
 */
@Internal
@NullMarked
package org.pencilmark.cli;

import org.jspecify.annotations.NullMarked;
import org.pencilmark.puzzle.Internal;

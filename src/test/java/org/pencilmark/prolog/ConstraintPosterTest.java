package org.pencilmark.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pencilmark.constraint.ContractTest;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Store;
import org.pencilmark.fd.Trail;

class ConstraintPosterTest {
    @ParameterizedTest
    @MethodSource("org.pencilmark.constraint.ContractTest#samples")
    void theStoreAdmitsJustTheSolutionsOfEverySort(ContractTest.Sample sample) {
        assertThat(sample.grids())
                .filteredOn(grid -> admits(sample, grid))
                .containsExactlyElementsOf(sample.solutions());
    }

    private static boolean admits(ContractTest.Sample sample, int[] grid) {
        Store store = new Store(new Trail(), () -> {});
        List<IntVar> cells = Arrays.stream(grid)
                .mapToObj(digit -> store.variable(Domain.of(digit)))
                .toList();
        try {
            ConstraintPoster poster = new ConstraintPoster(store, sample.numbering(), cells, sample.constraints());
            store.propagate();
            return poster.admits(IntStream.range(0, grid.length)
                    .map(cell -> sample.numbering().of(cell, grid[cell]))
                    .toArray());
        } catch (Failure e) {
            return false;
        }
    }
}

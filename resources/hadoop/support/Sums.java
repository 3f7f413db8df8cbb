package job.support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds up the columns of a file. Total is also a company, so only the sums can show that a row is a total. */
final class Sums {
    private final Numbers.Mark mark;
    private final List<Column> columns = new ArrayList<>();

    private static final class Column {
        final Set<String> labels = new HashSet<>();
        double sum;
        long numbers;
        long addends;
    }

    Sums(Numbers.Mark mark) {
        this.mark = mark;
    }

    void add(List<String> cells) {
        for (int i = 0; i < cells.size(); i++) {
            Column column = column(i);
            Double amount = amountIn(cells.get(i));
            if (amount != null) {
                column.sum += amount;
                column.numbers++;
                column.addends += amount == 0 ? 0 : 1;
            } else if (Footer.isLabel(cells.get(i))) {
                column.labels.add(cells.get(i));
            }
        }
    }

    /** No other row has the label, and each number is the sum or the mean of its column, give or take rounding. */
    boolean areTotalledBy(List<String> cells, int label) {
        boolean anySum = false;
        for (int i = 0; i < cells.size(); i++) {
            Column column = column(i);
            Double claimed = amountIn(cells.get(i));
            if (claimed == null) {
                continue;
            }
            boolean isSum = Math.abs(claimed - column.sum) <= 0.001 * Math.abs(column.sum);
            boolean isMean = Math.abs(claimed * column.numbers - column.sum) <= 0.01 * Math.abs(column.sum);
            if (!isSum && !isMean) {
                return false;
            }
            anySum |= isSum && column.addends > 1;
        }
        return anySum && !column(label).labels.contains(cells.get(label));
    }

    private Column column(int index) {
        while (columns.size() <= index) {
            columns.add(new Column());
        }
        return columns.get(index);
    }

    private Double amountIn(String cell) {
        try {
            return Numbers.toDouble(cell, mark);
        } catch (BadLine | IOException noNumber) {
            return null;
        }
    }
}

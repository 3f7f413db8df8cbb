package job.support;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Is given all the rows of a file, and tells which of the last ones are a total, a rule or a remark. */
final class Footer {
    static final int MOST_ROWS = 5;

    private static final int LONGEST_ROW = 1 << 16;
    private static final List<String> LABELS = Arrays.asList("total", "totals", "grandtotal", "sum", "summe", "gesamt",
            "totale", "totaal", "\u5408\u8A08", "\u7E3D\u8A08", "\u5408\u8BA1", "\u603B\u8BA1", "\u7DCF\u8A08");
    private static final Pattern REMARK = Pattern.compile("(?s)\\x1A|```|# .*|\\(.* (?:rows?|rows affected)\\)");
    private static final Pattern RULE = Pattern.compile("[-=:+| \t]*");
    /** How every footer starts. This spares most rows a second cut. */
    private static final Pattern START = Pattern.compile(
            "[ \t]*+[#(]|[^\\p{L}\\p{N}]*+(?:\\z|(?i:t\\P{L}*+o|g\\P{L}*+[re]|s\\P{L}*+u)|[\u5408\u7E3D\u603B\u7DCF])");

    private final Lines lines;
    private final List<Sums> sums = Arrays.asList(new Sums(Numbers.Mark.POINT), new Sums(Numbers.Mark.COMMA));
    private final Deque<Row> lastRows = new ArrayDeque<>();

    private static final class Row {
        long offset;
        String text;
        List<String> cells;
        boolean isTotal;
    }

    Footer(Lines lines) {
        this.lines = lines;
    }

    /** Whether the row is of a kind that a footer holds, wherever it stands. */
    static boolean mayHold(String row, Lines lines) {
        if (!START.matcher(row).lookingAt()) {
            return false;
        }
        List<String> cells = lines.cellsOrNone(row);
        return isRuleOrRemark(row, cells, lines) || labelColumn(cells) >= 0;
    }

    static boolean isRule(List<String> cells) {
        String marks = String.join("", cells);
        return RULE.matcher(marks).matches() && (marks.contains("---") || marks.contains("==="))
                && cells.stream().noneMatch(cell -> Cells.trim(cell).length() == 1);
    }

    static boolean isLabel(String cell) {
        return START.matcher(cell).lookingAt() && LABELS.contains(Cells.looseName(cell));
    }

    /** The first cell that is not empty, if it is a word such as Total. Otherwise -1. */
    private static int labelColumn(List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            if (!Cells.trim(cells.get(column)).isEmpty()) {
                return isLabel(cells.get(column)) ? column : -1;
            }
        }
        return -1;
    }

    private static boolean isRuleOrRemark(String row, List<String> cells, Lines lines) {
        return isRule(cells) || (cells.size() != lines.width() && REMARK.matcher(Cells.trim(row)).matches());
    }

    void add(long offset, String text) {
        Row row = new Row();
        row.offset = offset;
        row.text = text;
        row.cells = lines.cellsOrNone(text);
        int label = labelColumn(row.cells);
        for (Sums each : sums) {
            row.isTotal |= label >= 0 && each.areTotalledBy(row.cells, label);
            each.add(row.cells);
        }
        lastRows.addFirst(row);
        if (lastRows.size() > MOST_ROWS) {
            lastRows.removeLast();
        }
    }

    /** Where the footer starts, or a number past every offset. It has at most one total. */
    long offset() {
        long offset = Long.MAX_VALUE;
        boolean hasTotal = false;
        for (Row row : lastRows) {
            if (row.cells.isEmpty() || row.text.length() > LONGEST_ROW
                    || row.text.chars().filter(c -> c == '"').count() % 2 == 1) {
                break;
            }
            boolean mayBeTotal = !hasTotal && labelColumn(row.cells) >= 0;
            if (!(mayBeTotal ? row.isTotal : isRuleOrRemark(row.text, row.cells, lines))) {
                break;
            }
            hasTotal |= mayBeTotal;
            offset = row.offset;
        }
        return offset;
    }
}

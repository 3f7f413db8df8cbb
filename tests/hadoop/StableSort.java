import java.util.Arrays;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;

/** Stands in for Hadoop's quicksort, and keeps tied keys in the order of the input, as the engine does. */
public final class StableSort implements IndexedSorter {
    @Override
    public void sort(IndexedSortable records, int begin, int end) {
        // Hadoop's buffer grows downwards, so the first record has the last index.
        Integer[] order = new Integer[end - begin];
        Arrays.setAll(order, i -> end - 1 - i);
        Arrays.sort(order, records::compare);
        for (int i = 0; i < order.length; i++) {
            int from = order[i];
            while (from < begin + i) { // An earlier swap has moved it.
                from = order[from - begin];
            }
            records.swap(begin + i, from);
        }
    }

    @Override
    public void sort(IndexedSortable records, int begin, int end, Progressable progress) {
        sort(records, begin, end);
    }
}

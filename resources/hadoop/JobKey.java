package job;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import job.support.*;
import org.apache.hadoop.io.WritableComparable;

{{#key}}
/** Hadoop partitions, sorts and groups by the key alone. A missing number or date is null. */
{{/key}}
{{^key}}
/** What travels with a key. Hadoop never sorts by it. */
{{/key}}
public class {{class}} implements WritableComparable<{{class}}>, Tuple {
    {{fields}}

    @Override
    public void write(DataOutput out) throws IOException {
        {{write}}
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        {{read}}
    }

    @Override
    public int compareTo({{class}} other) {
        {{compare}}
    }

    @Override
    public Object[] fields() {
        return new Object[] {{list}};
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof {{class}} && compareTo(({{class}}) other) == 0;
    }

    @Override
    public int hashCode() {
        return Fields.hashAll(fields());
    }

    @Override
    public String toString() {
        return Fields.join("\t", fields());
    }
}

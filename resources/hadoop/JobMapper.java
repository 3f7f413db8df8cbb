package job;

import java.io.IOException;
import java.util.*;
import job.support.*;
import org.apache.hadoop.io.*;

public class JobMapper extends RowMapper<{{output}}> {
    private final JobKey outKey = new JobKey();
    private final JobValue outValue = new JobValue();
    {{members}}

    public JobMapper() {
        super(Row.LINES);
    }

    @Override
    protected void mapLine(String line, String file, long offset)
            throws BadLine, IOException, InterruptedException {
        Row row = new Row(line, file, offset);
{{#filter}}
        if (accepts(row)) {
            mapRow(row);
        }
{{/filter}}
{{^filter}}
        mapRow(row);
{{/filter}}
    }
{{#filter}}

    boolean accepts(Row row) {
        {{filter}}
    }
{{/filter}}

    void mapRow(Row row) throws IOException, InterruptedException {
{{#java}}
        {{java}}
    }

    void emit({{parameters}}) throws IOException, InterruptedException {
{{/java}}
        {{assign}}
{{^separator}}
        write(this.outKey, this.outValue);
{{/separator}}
{{#separator}}
        write(new Text(Fields.join({{separator}}, new Object[] {this.outKey, this.outValue})), NullWritable.get());
{{/separator}}
    }
}

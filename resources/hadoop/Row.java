package job;

import java.io.IOException;
import java.util.*;
import job.support.*;

/** The fields of one line of input. A missing number or date is null. */
public class Row {
    static final Lines LINES = {{lines}};

    {{fields}}

    Row(String text, String fileName, long byteOffset) throws BadLine, IOException {
        {{parse}}
    }
}

#include "engine/job/source_code.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QFileInfo>

namespace shufflescope {

void refuseSourceCode(const QString& path) {
    static const QStringList suffixes{"java", "scala", "kt",  "groovy", "gradle", "clj",  "py",    "ipynb",
                                      "rb",   "php",   "js",  "ts",     "c",      "h",    "cc",    "cpp",
                                      "hpp",  "cs",    "go",  "rs",     "sh",     "bash", "bat",   "ps1",
                                      "sql",  "hql",   "pig", "r",      "swift",  "lua",  "class", "jar"};
    const QFileInfo file(path);
    if (suffixes.contains(file.suffix(), Qt::CaseInsensitive) || file.fileName() == "pom.xml")
        throw Error(
            Tr::tr("This file is part of a program, not data. Open the data that the program reads, then "
                   "paste its comparator, partitioner or reducer into a stage. To read the code itself "
                   "as data, name it as input.path in a job file."),
            {.file = path});
}

} // namespace shufflescope

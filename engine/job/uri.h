#pragma once

#include <QString>

namespace shufflescope {

/// Whether a path is one that only Hadoop can read, such as hdfs://host/data.
inline bool isUri(const QString& path) {
    return path.indexOf("://") > 0 && path.indexOf(u'/') == path.indexOf("://") + 1;
}

} // namespace shufflescope

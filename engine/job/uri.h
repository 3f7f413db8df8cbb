#pragma once

#include <QString>

namespace shufflescope {

/// The path that a URI such as file:/data or file:///data names, and anything else as it is. As on Hadoop, %20
/// is not decoded. A file: URI with a glob stays one, for Hadoop to expand.
QString withoutFileScheme(const QString& path);

/// Whether a path is one that only Hadoop can read, such as hdfs:/data or s3a://bucket/data.
bool isUri(const QString& path);

} // namespace shufflescope

#pragma once

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace shufflescope::test {

std::string readFile(const QString& path);

/// A folder that lasts as long as one test.
class ScratchFolder {
public:
    QString path(const QString& name = ".") const { return folder_.filePath(name); }
    /// Makes the folders on the way, and returns the file's path.
    QString write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const { return readFile(path(name)); }
    /// The names in a folder, hidden ones too, in order.
    std::vector<std::string> list(const QString& name = ".") const;

private:
    QTemporaryDir folder_;
};

} // namespace shufflescope::test

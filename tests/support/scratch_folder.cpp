#include "tests/support/scratch_folder.h"

#include <stdexcept>

namespace shufflescope::test {

std::string readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll().toStdString();
}

QString ScratchFolder::write(const QString& name, std::string_view bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        throw std::runtime_error("cannot write " + name.toStdString());
    return path(name);
}

std::vector<std::string> ScratchFolder::list(const QString& name) const {
    std::vector<std::string> names;
    for (const QString& entry :
         QDir(path(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name))
        names.push_back(entry.toStdString());
    return names;
}

} // namespace shufflescope::test

#include "engine/hadoop/project_folder.h"

#include "engine/base/text.h"
#include "engine/export/export.h"

#include <QCryptographicHash>
#include <QDir>

namespace shufflescope::hadoop {
namespace {

/// Lists what the last export wrote, in the format of sha256sum.
constexpr const char* manifestName = ".shufflescope-export";

std::string manifestLine(const std::string& name, const QCryptographicHash& content) {
    return content.result().toHex().toStdString() + "  " + name + '\n';
}

/// The line that a manifest has for the file as it is now.
std::string manifestLineOnDisk(const QDir& root, const std::string& name) {
    QFile file(root.filePath(toQString(name)));
    QCryptographicHash content(QCryptographicHash::Sha256);
    if (!file.open(QFile::ReadOnly) || !content.addData(&file))
        throw Error(file.errorString(), {.file = file.fileName()});
    return manifestLine(name, content);
}

std::string manifestOf(const Project& project) {
    std::string manifest;
    for (const auto& [name, text] : project.files) {
        QCryptographicHash content(QCryptographicHash::Sha256);
        content.addData(QByteArrayView(text.data(), std::ssize(text)));
        manifest += manifestLine(name, content);
    }
    return manifest;
}

std::string earlierManifest(const QDir& root) {
    QFile file(root.filePath(manifestName));
    return QFileInfo(file).isFile() && file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "";
}

/// Returns the path of the copy.
QString backUp(const QString& path) {
    QString copy = path + ".bak";
    for (int number = 2; QFileInfo::exists(copy); ++number)
        copy = fill("%1.%2.bak", path, number);
    if (QFile file(path); !file.copy(copy))
        throw Error(fill(Tr::tr("Cannot write: %1"), file.errorString()), {.file = copy});
    return copy;
}

} // namespace

QStringList writeProject(const Project& project, const Job& job, const QString& folder, Existing existing) {
    checkTarget(folder, existing);
    protectInputs(job, folder);
    const QDir root(folder);
    const auto pathOf = [&](const std::string& name) { return root.filePath(toQString(name)); };
    for (const auto& file : project.files)
        protectInputs(job, pathOf(file.first));

    const std::string manifest = manifestOf(project);
    const std::string exported = earlierManifest(root) + manifest;
    const auto isUsers = [&](const std::string& name) {
        return QFileInfo(pathOf(name)).isFile() &&
               exported.find(manifestLineOnDisk(root, name)) == std::string::npos;
    };
    QStringList notes;
    for (const auto& file : project.files)
        if (const QString path = pathOf(file.first); isUsers(file.first))
            notes += fill(Tr::tr("%1 was not as an export left it, so it is kept as %2."), path,
                          QFileInfo(backUp(path)).fileName());
    for (const auto& [name, text] : project.files) {
        QDir().mkpath(QFileInfo(pathOf(name)).path());
        writeFile(pathOf(name), [&text = text](const Sink& sink) { sink(text); });
    }
    // The one class that not every job has. Left behind, it may no longer compile.
    if (const std::string grouping = sourcePath("GroupingComparator"); !project.files.contains(grouping)) {
        if (isUsers(grouping))
            notes += fill(Tr::tr("%1 was not as an export left it, so it stays. This job does not use it."),
                          pathOf(grouping));
        else if (QFileInfo(pathOf(grouping)).isFile())
            QFile::remove(pathOf(grouping));
    }
    writeFile(root.filePath(manifestName), [&](const Sink& sink) { sink(manifest); });
    return notes;
}

} // namespace shufflescope::hadoop

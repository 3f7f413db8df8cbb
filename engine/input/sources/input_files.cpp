#include "engine/base/text.h"
#include "engine/input/sources/source.h"
#include "engine/job/uri.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace shufflescope {
namespace {

Error badName(const QString& path) {
    return settingError(
        "input.path",
        fill(Tr::tr("The name of %1 is not UTF-8 text, so it cannot be opened. Rename it."), path));
}

/// QDir lists a folder that cannot be read as empty, and leaves out names that are not UTF-8.
std::vector<QString> listFolder(const QString& folder) {
    std::vector<QString> files;
    std::error_code failure;
    std::filesystem::directory_iterator entries(QFileInfo(folder).filesystemFilePath(), failure);
    for (; !failure && entries != std::filesystem::directory_iterator(); entries.increment(failure)) {
        const QFileInfo entry(entries->path());
        if (entry.fileName().startsWith(u'_') || entry.fileName().startsWith(u'.'))
            continue;
        if (entry.filesystemFilePath() != entries->path())
            throw badName(entry.filePath());
        if (entry.isDir())
            throw settingError("input.path", fill(Tr::tr("Not a file: %1. Folders inside an input folder "
                                                         "are not read; list each one in input.path."),
                                                  entry.filePath()));
        files.push_back(entry.filePath());
    }
    if (failure)
        throw settingError("input.path",
                           fill(Tr::tr("Cannot read the folder %1: %2"), folder, failure.message()));
    std::ranges::sort(files);
    return files;
}

} // namespace

std::vector<QString> listInputFiles(const std::vector<QString>& paths) {
    std::vector<QString> files;
    for (const QString& path : paths) {
        if (isUri(path))
            throw settingError(
                "input.path",
                fill(Tr::tr("Only Hadoop can read %1. Use Run on Hadoop, or a local copy."), path));
        if (!QFileInfo::exists(path) && path.contains(QChar::ReplacementCharacter))
            throw badName(path);
        if (!QFileInfo::exists(path))
            throw settingError("input.path", fill(Tr::tr("Input path does not exist: %1"), path));
        if (QFileInfo(path).isDir())
            std::ranges::move(listFolder(path), std::back_inserter(files));
        else
            files.push_back(path);
    }
    return files;
}

} // namespace shufflescope

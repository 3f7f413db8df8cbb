#include "engine/output/atomic_write.h"

#include "engine/base/error.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

#include <algorithm>
#include <filesystem>

namespace shufflescope {
namespace {

constexpr auto everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

Error cannotWrite(const QString& path, const QString& why) {
    return Error(fill(Tr::tr("Cannot write: %1"), why), {.file = path});
}

void fillFile(QFileDevice& file, const QString& shownPath, const std::function<void(const Sink&)>& write) {
    const auto check = [&](bool worked) {
        if (!worked || file.error() != QFile::NoError)
            throw cannotWrite(shownPath, file.errorString());
    };
    check(file.open(QFile::WriteOnly));
    std::size_t unsynced = 0;
    write([&](std::string_view bytes) {
        check(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
        unsynced += bytes.size();
        if (unsynced > (std::size_t{8} << 20)) {
            platform::startWriteback(file.handle());
            unsynced = 0;
        }
    });
    // In Qt 6.4, QSaveFile::commit() ignores a failure of its own last flush.
    check(file.flush());
}

bool isResult(const QFileInfo& entry) {
    static const QRegularExpression name(R"(^(part-r-\d{5}|_SUCCESS|\.(part-r-\d{5}|_SUCCESS)\.crc)$)");
    return entry.isFile() && name.match(entry.fileName()).hasMatch();
}

void rename(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        throw cannotWrite(to, toQString(error.message()));
}

/// A hidden folder that is removed, with whatever it holds by then, at the end of the scope.
struct Scratch {
    explicit Scratch(const QDir& parent)
        : folder(parent.filePath(".shufflescope-" + QUuid::createUuid().toString(QUuid::Id128))) {
        std::error_code error;
        if (!std::filesystem::create_directories(folder.filesystemPath(), error))
            throw cannotWrite(parent.path(), toQString(error.message()));
    }
    Scratch(const Scratch&) = delete;
    ~Scratch() { folder.removeRecursively(); }

    QDir folder;
};

} // namespace

void checkTarget(const QString& path, Existing existing) {
    const QFileInfo target(path);
    if (existing == Existing::Refuse && (target.isDir() ? !QDir(path).isEmpty(everyEntry) : target.isFile()))
        throw Error(Tr::tr("This already exists. Use --overwrite to replace it."), {.file = path});
}

void writeFile(const QString& path, const std::function<void(const Sink&)>& write) {
    QSaveFile file(path);
    fillFile(file, path, write);
    if (!file.commit())
        throw cannotWrite(path, file.errorString());
}

void writeResultFolder(const QString& path, const QStringList& names,
                       const std::function<void(std::size_t, const Sink&)>& write) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.exists() && !info.isDir())
        throw cannotWrite(path, Tr::tr("this is a file, and part files need a folder."));
    const QDir target(info.exists() ? info.canonicalFilePath() : info.filePath());
    const QDir parent = QFileInfo(target.path()).dir();
    const QFileInfoList earlier = target.entryInfoList(everyEntry);
    // A folder that holds anything else, or that someone stands in, keeps its identity.
    const bool wholeFolder =
        !info.exists() || (!earlier.empty() && std::ranges::all_of(earlier, isResult) &&
                           target != QDir::current() && QFileInfo(parent.path()).isWritable());
    const Scratch scratch(wholeFolder ? parent : target);
    const QStringList files = names + QStringList{"_SUCCESS"};
    for (qsizetype i = 0; i < files.size(); ++i) {
        QFile file(scratch.folder.filePath(files[i]));
        fillFile(file, target.filePath(files[i]), [&](const Sink& sink) {
            if (i < names.size())
                write(static_cast<std::size_t>(i), sink);
        });
    }
    if (!info.exists())
        return rename(scratch.folder.path(), target.path());
    if (wholeFolder && QFile::setPermissions(scratch.folder.path(), info.permissions()) &&
        platform::exchangePaths(scratch.folder.path(), target.path()))
        return;
    // _SUCCESS goes first and comes back last, so it never vouches for a mixture.
    QFile::remove(target.filePath("_SUCCESS"));
    for (const QFileInfo& entry : earlier)
        if (isResult(entry))
            QFile::remove(entry.filePath());
    for (const QString& name : files)
        rename(scratch.folder.filePath(name), target.filePath(name));
}

} // namespace shufflescope

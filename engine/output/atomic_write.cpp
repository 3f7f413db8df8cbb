#include "engine/output/atomic_write.h"

#include "engine/base/error.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>
#include <QUuid>

#include <algorithm>
#include <filesystem>

namespace shufflescope {
namespace {

namespace fs = std::filesystem;

constexpr auto everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

Error cannotWrite(const QString& path, const QString& why) {
    return Error(fill(Tr::tr("Cannot write: %1"), why), {.file = path});
}

void throwIfFailed(const std::error_code& error, const QString& path) {
    if (error)
        throw cannotWrite(path, toQString(error.message()));
}

fs::path native(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

fs::file_status statusOf(const QString& path) {
    std::error_code missing;
    return fs::status(native(path), missing);
}

/// Unbuffered, because Qt loses the cause when a buffered write comes up short.
void open(QFileDevice& file, const QString& shownPath) {
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered))
        throw cannotWrite(shownPath, file.errorString());
}

void fillFile(QFileDevice& file, const QString& shownPath, const Producer& write) {
    std::size_t unsynced = 0;
    write([&](std::string_view bytes) {
        unsynced += bytes.size();
        // A full disk first cuts a write short, and only the next one fails with the cause.
        while (!bytes.empty()) {
            const qint64 written = file.write(bytes.data(), std::ssize(bytes));
            if (written <= 0)
                throw cannotWrite(shownPath, file.errorString());
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
        if (unsynced > (std::size_t{8} << 20)) {
            platform::startWriteback(file.handle());
            unsynced = 0;
        }
    });
}

bool isResult(const QFileInfo& entry) {
    static const QRegularExpression name(R"(^(part-[rm]-\d{5}|_SUCCESS|\.(part-[rm]-\d{5}|_SUCCESS)\.crc)$)");
    return entry.isFile() && name.match(entry.fileName()).hasMatch();
}

void rename(const QString& from, const QString& to) {
    std::error_code error;
    fs::rename(native(from), native(to), error);
    throwIfFailed(error, to);
}

void copyPermissions(const QString& from, const QString& to) {
    std::error_code error;
    const fs::perms wanted = statusOf(from).permissions();
    // A file system without permissions refuses to set even those that a file has.
    if (wanted != statusOf(to).permissions())
        fs::permissions(native(to), wanted, error);
    throwIfFailed(error, from);
}

/// A hidden folder that is removed, with whatever it holds by then, at the end of the scope.
struct Scratch {
    explicit Scratch(const QDir& parent)
        : folder(parent.filePath(".shufflescope-" + QUuid::createUuid().toString(QUuid::Id128))) {
        std::error_code error;
        fs::create_directories(folder.filesystemPath(), error);
        throwIfFailed(error, parent.path());
    }
    Scratch(const Scratch&) = delete;
    ~Scratch() { folder.removeRecursively(); }

    QDir folder;
};

/// The earlier result whose permissions a new file takes: its namesake, or else the first part.
QString predecessorOf(const QString& path, const QFileInfoList& earlier) {
    if (QFileInfo(path).isFile())
        return path;
    const auto part = std::ranges::find_if(earlier, [](const QFileInfo& entry) {
        return isResult(entry) && entry.fileName().startsWith("part-");
    });
    return part == earlier.end() ? QString() : part->filePath();
}

void syncFiles(const QDir& folder, const QStringList& names, const QString& shownPath) {
    for (const QString& name : names) {
        QFile file(folder.filePath(name));
        if (!file.open(QFile::ReadOnly))
            throw cannotWrite(shownPath, file.errorString());
        throwIfFailed(platform::syncToDisk(file.handle()), shownPath);
    }
}

/// Moves new results in among a folder's other files. _SUCCESS goes first and comes back last, so it never
/// vouches for a mixture.
void moveResultsIn(const QDir& from, const QDir& target, const QStringList& parts,
                   const QFileInfoList& earlier) {
    QFile::remove(target.filePath("_SUCCESS"));
    for (const QString& name : parts)
        rename(from.filePath(name), target.filePath(name));
    const QSet<QString> replaced(parts.begin(), parts.end());
    for (const QFileInfo& entry : earlier) {
        std::error_code error;
        if (isResult(entry) && !replaced.contains(entry.fileName()))
            fs::remove(entry.filesystemFilePath(), error);
        throwIfFailed(error, entry.filePath());
    }
    rename(from.filePath("_SUCCESS"), target.filePath("_SUCCESS"));
}

} // namespace

void checkTarget(const QString& path, Existing existing) {
    const QFileInfo target(path);
    if (existing == Existing::Refuse && (target.isDir() ? !QDir(path).isEmpty(everyEntry) : target.isFile()))
        throw Error(Tr::tr("This already exists. Use --overwrite to replace it."), {.file = path});
}

bool isStream(const QString& path) {
    const fs::file_status status = statusOf(path);
    return fs::is_fifo(status) || fs::is_character_file(status);
}

void writeFile(const QString& path, const Producer& write) {
    if (isStream(path)) {
        QFile stream(path);
        open(stream, path);
        return fillFile(stream, path, write);
    }
    if (const fs::file_status status = statusOf(path); fs::exists(status) && !fs::is_regular_file(status))
        throw cannotWrite(path, Tr::tr("this is a folder, a disk or a socket, and not a file."));
    QSaveFile file(path);
    open(file, path);
    fillFile(file, path, write);
    // QSaveFile::commit() syncs too, but ignores a failure.
    throwIfFailed(platform::syncToDisk(file.handle()), path);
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
    if (info.exists() && !info.isReadable())
        throw cannotWrite(path, Tr::tr("this folder cannot be listed, so its earlier parts cannot be found."));
    const QFileInfoList earlier = target.entryInfoList(everyEntry);
    // A folder that holds anything else, or that someone stands in, keeps its identity.
    const bool wholeFolder = !info.exists() || (!earlier.empty() && std::ranges::all_of(earlier, isResult) &&
                                                target != QDir::current() && info.isWritable() &&
                                                QFileInfo(parent.path()).isWritable());
    const Scratch scratch(wholeFolder ? parent : target);
    if (wholeFolder && info.exists())
        copyPermissions(target.path(), scratch.folder.path());
    const bool replaces = std::ranges::any_of(earlier, isResult);
    const QStringList files = names + QStringList{"_SUCCESS"};
    for (const QString& name : files) {
        // Found out now, before anything is replaced.
        if (const QFileInfo old(target.filePath(name)); old.exists() && !old.isFile())
            throw cannotWrite(old.filePath(), Tr::tr("this is a folder, a disk or a socket, and not a file."));
    }
    for (qsizetype i = 0; i < files.size(); ++i) {
        const QString place = target.filePath(files[i]);
        QFile file(scratch.folder.filePath(files[i]));
        open(file, place);
        if (const QString predecessor = predecessorOf(place, earlier); !predecessor.isEmpty())
            copyPermissions(predecessor, file.fileName());
        if (i < names.size())
            fillFile(file, place, [&](const Sink& sink) { write(static_cast<std::size_t>(i), sink); });
        if (replaces)
            platform::startWriteback(file.handle());
    }
    if (!info.exists())
        return rename(scratch.folder.path(), target.path());
    if (replaces)
        syncFiles(scratch.folder, files, target.path());
    if (!wholeFolder || !platform::exchangePaths(scratch.folder.path(), target.path()))
        moveResultsIn(scratch.folder, target, names, earlier);
}

} // namespace shufflescope

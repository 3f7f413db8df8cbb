#include "ui/session/job_on_disk.h"

#include "engine/job/job_file.h"
#include "engine/teach/lesson.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

/// A # is in a string or in a comment, and those in strings are written back.
bool hasComments(const QString& path) {
    const std::string written = formatJob(readJob(path), QFileInfo(path).absolutePath());
    QFile file(path);
    return file.open(QFile::ReadOnly) && file.readAll().count('#') > std::ranges::count(written, '#');
}

} // namespace

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                                         : QByteArray();
}

Overwritten overwrittenBySaving(const QString& path, const QByteArray& digest) {
    if (!QFileInfo(path).isFile())
        return Overwritten::Nothing;
    try {
        if (digestOfFile(path) != digest)
            return Overwritten::OutsideEdits;
        return hasComments(path) ? Overwritten::Comments : Overwritten::Nothing;
    } catch (const Error&) {
        return Overwritten::OutsideEdits; // It was a job when it was opened.
    }
}

bool holdsLesson(const QString& path) {
    try {
        return QFileInfo(path).isFile() && readLesson(path);
    } catch (const Error&) {
        return false;
    }
}

} // namespace shufflescope

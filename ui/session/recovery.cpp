#include "ui/session/recovery.h"

#include "engine/job/job_file.h"
#include "engine/output/atomic_write.h"
#include "engine/trace/rules.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

namespace shufflescope {
namespace {

/// A copy is a job file, whose first line is a comment with the path of the file that the edits belong to.
constexpr std::string_view ownerMark = "# edits of ";

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

Job readCopy(const QString& path) {
    Job job = readJob(path);
    QFile file(path);
    const QByteArray owner = file.open(QFile::ReadOnly) ? file.readLine().mid(ownerMark.size()) : QByteArray();
    job.origin = {QUrl::fromPercentEncoding(owner.trimmed())};
    return job;
}

} // namespace

Recovery::Recovery(Session& session)
    : session_(session), path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml")),
      lock_(path_ + ".lock") {
    writer_.setMaxThreadCount(1);
    // Jobs can hold their data, so the folder is the user's alone.
    recoveryFolder().mkpath(".");
    QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    connect(&session, &Session::jobChanged, this, &Recovery::keep);
    findOrphan();
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QFile::remove(path_);
}

void Recovery::keep() {
    writer_.clear();
    if (!session_.hasUnsavedEdits())
        return writer_.start([path = path_] { QFile::remove(path); });
    if (!lock_.isLocked())
        lock_.tryLock();
    writer_.start([path = path_, job = session_.job()] {
        try {
            const std::string text = formatJob(job, {});
            parseJob(text, path); // A half-made edit that would not open leaves the copy before it in place.
            writeFile(path, [&](const Sink& sink) {
                sink(std::string(ownerMark) + QUrl::toPercentEncoding(job.origin.file, "/").toStdString() +
                     '\n');
                sink(text);
            });
        } catch (const Error& error) {
            qInfo("No copy of the latest edit was kept: %s", error.what());
        }
    });
}

void Recovery::findOrphan() {
    orphan_.reset();
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only the end of its process frees a lock, however old it is.
        if (!lock->tryLock())
            continue;
        try {
            orphan_ = {file.filePath(), readCopy(file.filePath()), std::move(lock)};
            return;
        } catch (const Error& error) {
            qInfo("%s", error.what());
        }
    }
}

QString Recovery::leftBehind() const {
    return orphan_ ? jobTitle(orphan_->job) : QString();
}

void Recovery::restore() {
    session_.openUnsaved(orphan_->job);
    writer_.waitForDone(); // This window's own copy is on disk before the old one goes.
    if (QFile::exists(path_))
        discard();
}

void Recovery::discard() {
    QFile::remove(orphan_->path);
    findOrphan();
}

} // namespace shufflescope

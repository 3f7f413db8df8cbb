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

/// A copy is a job file, whose first line is a comment with the path and the digest of the file that the edits
/// belong to.
constexpr std::string_view ownerMark = "# edits of ";

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

DocumentPtr readCopy(const QString& path) {
    Job job = readJob(path);
    QFile file(path);
    const QByteArray owner = file.open(QFile::ReadOnly) ? file.readLine().mid(ownerMark.size()) : QByteArray();
    const QByteArrayList words = owner.split(' ');
    job.origin = {QUrl::fromPercentEncoding(words.value(0).trimmed())};
    return Document::restored(job, words.value(1).trimmed());
}

} // namespace

Recovery::Recovery(Session& session) : session_(session) {
    writer_.setMaxThreadCount(1);
    // Jobs can hold their data, so the folder is the user's alone.
    recoveryFolder().mkpath(".");
    QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    connect(&session, &Session::jobChanged, this, &Recovery::keep);
    findOrphan();
}

Recovery::~Recovery() {
    writer_.waitForDone();
    for (const Copy& copy : copies_)
        QFile::remove(copy.path);
}

const Recovery::Copy& Recovery::copyOfOpenDocument() {
    for (const Copy& copy : copies_)
        if (copy.document.lock() == session_.document())
            return copy;
    const QString path = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml");
    copies_.push_back({session_.document(), path, std::make_shared<QLockFile>(path + ".lock")});
    copies_.back().lock->tryLock();
    return copies_.back();
}

void Recovery::keep() {
    std::erase_if(copies_, [this](const Copy& copy) {
        const auto document = copy.document.lock();
        if (document && document->hasUnsavedEdits())
            return false;
        writer_.start([path = copy.path, heldUntilGone = copy.lock] { QFile::remove(path); });
        return true;
    });
    if (!session_.document()->hasUnsavedEdits())
        return;
    const Copy& copy = copyOfOpenDocument();
    writer_.start([path = copy.path, last = copy.lastWrite, number = ++*copy.lastWrite, job = session_.job(),
                   digest = session_.document()->fileDigest()] {
        if (number != *last)
            return;
        try {
            const std::string text = formatJob(job, {});
            parseJob(text, path); // A half-made edit that would not open leaves the copy before it in place.
            const QByteArray owner = QUrl::toPercentEncoding(job.origin.file, "/") + ' ' + digest + '\n';
            writeFile(path, [&](const Sink& sink) {
                sink(std::string(ownerMark) + owner.toStdString());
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
    return orphan_ ? jobTitle(orphan_->document->job()) : QString();
}

void Recovery::restore() {
    session_.switchTo(orphan_->document, Session::Cause::Opened);
    writer_.waitForDone(); // This window's own copy is on disk before the old one goes.
    if (QFile::exists(copyOfOpenDocument().path))
        discard();
}

void Recovery::discard() {
    QFile::remove(orphan_->path);
    findOrphan();
}

} // namespace shufflescope

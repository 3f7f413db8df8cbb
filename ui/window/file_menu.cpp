#include "ui/window/file_menu.h"

#include "engine/base/text.h"
#include "ui/editors/import_view.h"
#include "ui/session/await_run.h"
#include "ui/session/job_on_disk.h"
#include "ui/session/needs_job.h"
#include "ui/session/open_job.h"
#include "ui/session/question_box.h"
#include "ui/session/save_path.h"
#include "ui/style/widgets.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace shufflescope {
namespace {

constexpr const char* recentKey = "recentFiles";

} // namespace

FileMenu::FileMenu(Session& session, LessonWork& lessonWork, QWidget* window)
    : QMenu(Tr::tr("&File"), window), session_(session), lessonWork_(lessonWork) {
    const auto folder = [this] { return QFileInfo(suggestedStem(session_.job())).path(); };
    addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [=, this] {
        open(QFileDialog::getOpenFileNames(window, Tr::tr("Open a job, a recording or data files"), folder()));
    });
    addAction(Tr::tr("Open a &Folder…"), this, [=, this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(window, Tr::tr("Open a folder of data files"), folder());
            !path.isEmpty())
            open({path});
    });
    QMenu* recent = addMenu(Tr::tr("Open &Recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addAction(Tr::tr("Open the &Classic Job"), this, [this] {
        if (confirmDiscard())
            session_.open(classicJob());
    });
    addSeparator();
    needsJob(session, addAction(Tr::tr("&How the File Is Read…"), QKeySequence(Qt::CTRL | Qt::Key_I), this,
                                &FileMenu::showImportView));
    needsJob(session, addAction(Tr::tr("Re&load the Input"), QKeySequence(Qt::CTRL | Qt::Key_R), &session,
                                &Session::reload));
    addSeparator();
    needsJob(session, addAction(Tr::tr("&Save Job"), QKeySequence::Save, this,
                                [this] { save(DocumentPtr(session_.document())); }));
    needsJob(session, addAction(Tr::tr("Save Job &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                                [this] { saveAs(DocumentPtr(session_.document())); }));
    QAction* record = addAction(Tr::tr("Save Recor&ding…"), this, &FileMenu::recordingRequested);
    record->setObjectName("saveRecording");
    needsJob(session, record);
    addSeparator();
    addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), window, &QWidget::close);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            remember(session_.job());
    });
}

void FileMenu::open(const QStringList& paths) {
    if (!paths.empty() && confirmDiscard())
        session_.open(paths);
}

void FileMenu::showImportView() {
    (new ImportView(session_, parentWidget()))->open();
}

bool FileMenu::confirmDiscard() {
    commitTyping();
    // Work on a lesson is not lost by opening something else.
    const DocumentPtr document = session_.document();
    return !document->hasUnsavedEdits() || document->isExercise() ||
           offerToSave(document, Tr::tr("The job has edits that are not saved. Save them?"));
}

bool FileMenu::confirmQuit() {
    return confirmDiscard() &&
           std::ranges::all_of(lessonWork_.unsaved(), [this](const LessonWork::Entry& entry) {
               return offerToSave(
                   entry.document,
                   fill(Tr::tr("Your work on \"%1\" is not saved. Save it as a job?"), entry.title));
           });
}

bool FileMenu::offerToSave(const DocumentPtr& document, const QString& question) {
    const int answer = QuestionBox(parentWidget(), Tr::tr("Unsaved edits"), question, {},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)
                           .exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool FileMenu::save(const DocumentPtr& document) {
    const QString path = document->job().origin.file;
    if (path.isEmpty())
        return saveAs(document);
    const Overwritten loss = overwrittenBySaving(path, document->fileDigest());
    if (loss == Overwritten::Nothing)
        return saveTo(document, path);
    QuestionBox box(
        parentWidget(), Tr::tr("Save the job"),
        fill(loss == Overwritten::Comments
                 ? Tr::tr("%1 has comments, which saving over it would remove.")
                 : Tr::tr("%1 was changed outside this window. Saving over it would remove those changes."),
             QFileInfo(path).fileName()),
        {}, QMessageBox::Cancel);
    QPushButton* elsewhere = box.addButton(Tr::tr("Save As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(Tr::tr("Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    if (box.clickedButton() == elsewhere)
        return saveAs(document, "-edited.toml");
    return box.clickedButton() == overwrite && saveTo(document, path);
}

bool FileMenu::saveAs(const DocumentPtr& document, const QString& ending) {
    const QString path =
        askSavePath(parentWidget(), Tr::tr("Save the job"), suggestedStem(document->job()) + ending, "toml");
    return !path.isEmpty() && saveTo(document, path);
}

bool FileMenu::saveTo(const DocumentPtr& document, const QString& path) {
    const bool isOpen = document == session_.document();
    if (isOpen && !awaitEdits(session_, parentWidget()))
        return false;
    try {
        document->save(path);
    } catch (const Error& error) {
        Q_EMIT failed(error);
        return false;
    }
    lessonWork_.markSaved(document->job());
    remember(document->job());
    const bool aheadOfRows = isOpen && !session_.runner().busy() && session_.shownJob() != document->job();
    Q_EMIT saved(
        fill(aheadOfRows ? Tr::tr("Saved %1, with edits that the rows do not show yet") : Tr::tr("Saved %1"),
             QFileInfo(path).fileName()));
    return true;
}

void FileMenu::remember(const Job& job) {
    const QString path = pathOf(job);
    if (path.isEmpty())
        return;
    QSettings settings;
    QStringList paths = settings.value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(recentKey, paths.mid(0, 10));
}

void FileMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu.addAction(buttonText(QDir::toNativeSeparators(path)), this, [this, path] { open({path}); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace shufflescope

#include "ui/window/file_menu.h"

#include "engine/base/text.h"
#include "ui/editors/import_view.h"
#include "ui/session/open_job.h"
#include "ui/session/save_path.h"
#include "ui/style/widgets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace shufflescope {
namespace {

constexpr const char* recentKey = "recentFiles";

} // namespace

FileMenu::FileMenu(Session& session, QWidget* window) : QMenu(Tr::tr("&File"), window), session_(session) {
    const auto folder = [this] { return QFileInfo(suggestedStem(session_.job())).path(); };
    addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [=, this] {
        open(QFileDialog::getOpenFileNames(window, Tr::tr("Open a job or data files"), folder()));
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
    addAction(Tr::tr("&How the File Is Read…"), QKeySequence(Qt::CTRL | Qt::Key_I), this,
              &FileMenu::showImportView);
    addAction(Tr::tr("Re&load the Input"), QKeySequence(Qt::CTRL | Qt::Key_R), &session, &Session::reload);
    addSeparator();
    addAction(Tr::tr("&Save Job"), QKeySequence::Save, this, &FileMenu::save);
    addAction(Tr::tr("Save Job &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, &FileMenu::saveAs);
    addSeparator();
    addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), window, &QWidget::close);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            remember();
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
    if (!session_.hasUnsavedEdits())
        return true;
    const auto answer = QMessageBox::warning(parentWidget(), Tr::tr("Unsaved edits"),
                                             Tr::tr("The job has edits that are not saved. Save them?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileMenu::save() {
    return session_.job().origin.file.isEmpty() ? saveAs() : saveTo(session_.job().origin.file);
}

bool FileMenu::saveAs() {
    const QString path =
        askSavePath(parentWidget(), Tr::tr("Save the job"), suggestedStem(session_.job()) + ".toml", "toml");
    return !path.isEmpty() && saveTo(path);
}

bool FileMenu::saveTo(const QString& path) {
    try {
        session_.save(path);
    } catch (const Error& error) {
        Q_EMIT failed(error);
        return false;
    }
    remember();
    Q_EMIT saved(fill(Tr::tr("Saved %1"), QFileInfo(path).fileName()));
    return true;
}

void FileMenu::remember() {
    const QString path = pathOf(session_.job());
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

#include "ui/handouts/embedded_files.h"

#include "engine/base/text.h"
#include "engine/input/sources/source.h"
#include "ui/session/question_box.h"

#include <QDir>
#include <QPushButton>

namespace shufflescope {
namespace {

/// A job that was saved into the home folder has such files as .ssh/id_rsa below it, so hidden names count as
/// outside.
bool liesInPlainSight(const QString& file, const QString& folder) {
    const QString relative = QDir(folder).relativeFilePath(file);
    return !folder.isEmpty() && QDir::isRelativePath(relative) && !relative.startsWith(u'.') &&
           !relative.contains("/.");
}

} // namespace

QStringList embeddedFiles(const SourceSpec& source) {
    QStringList files;
    for (const QString& file : listInputFiles(source.paths))
        files += QDir::toNativeSeparators(QFileInfo(file).canonicalFilePath());
    return files;
}

bool confirmEmbedding(const QStringList& files, const QString& jobFile, QWidget* window) {
    const QString folder = jobFile.isEmpty() ? QString() : QFileInfo(jobFile).dir().canonicalPath();
    if (std::ranges::all_of(files, [&](const QString& file) { return liesInPlainSight(file, folder); }))
        return true;
    QuestionBox box(window, Tr::tr("Save a hand-out"),
                    Tr::tr("Whoever gets the hand-out can read all of this file, which is outside the job's "
                           "folder or hidden:"),
                    files.mid(0, 10).join(u'\n'), QMessageBox::Cancel);
    const QPushButton* include = box.addButton(Tr::tr("Put It Inside"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == include;
}

} // namespace shufflescope

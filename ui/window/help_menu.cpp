#include "ui/window/help_menu.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTextBrowser>

namespace shufflescope {
namespace {

QString tableRow(const QString& heading, const QString& text) {
    return "<tr><td style='white-space:pre'><b>" + heading.toHtmlEscaped() + "</b></td><td>" +
           text.toHtmlEscaped() + "</td></tr>";
}

QString paragraph(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString secondarySortPage() {
    return paragraph(Tr::tr(
               "Hadoop sorts keys, and promises no order for the values of one key. Secondary sort gets the "
               "values in order by moving them into the key. Say that you want each year's readings, "
               "coldest first. The year is the natural key, and it takes four rules:")) +
           "<table cellpadding=5>" +
           tableRow(Tr::tr("Map"), Tr::tr("Emit the key (year, temp), so that the sort can see the reading.")) +
           tableRow(Tr::tr("Partition"),
                    Tr::tr("Look at the year alone. A hash of the whole key would send one year to "
                           "several reducers. With one reducer, that fault stays hidden.")) +
           tableRow(Tr::tr("Sort"),
                    Tr::tr("Compare the year, then the reading. The year must come first, or its records "
                           "will not be neighbours.")) +
           tableRow(Tr::tr("Group"),
                    Tr::tr("Compare the year alone. Hadoop asks only about neighbours: 0 keeps them in "
                           "one reduce call, and anything else opens the next.")) +
           "</table>" +
           paragraph(Tr::tr(
               "Each reduce call now gets one year, in order. Every record is delivered, whether or not the "
               "reducer reads it. The call starts with the first key, so an ascending sort gives it the "
               "minimum. The key is one object, and it changes as each value is read.")) +
           paragraph(Tr::tr("To see each rule at work, take lessons 1 to 5 under Teach."));
}

QString withoutMnemonic(QString text) {
    return text.remove(QRegularExpression(R"(\(&.\)|&|…)"));
}

QString shortcutRows(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            rows += shortcutRows(*action->menu());
        else if (!action->shortcut().isEmpty())
            rows += tableRow(action->shortcut().toString(QKeySequence::NativeText),
                             withoutMnemonic(action->text()));
    }
    return rows;
}

QString shortcutsPage(const QMenuBar& bar) {
    QString page = "<table cellpadding=2>";
    for (const QAction* menu : bar.actions())
        if (const QString rows = shortcutRows(*menu->menu()); !rows.isEmpty())
            page += "<tr><td colspan=2><h3>" + withoutMnemonic(menu->text()) + "</h3></td></tr>" + rows;
    return page + "</table>";
}

void showPage(const QString& title, const QString& html, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QTextBrowser;
    page->setObjectName("helpPage");
    page->setAccessibleName(title);
    page->setFont(uiFont(15));
    page->setFrameShape(QFrame::NoFrame);
    page->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->resize(QSize(680, 520).boundedTo(window->size()));
    dialog->show();
}

} // namespace

QMenu* createHelpMenu(QMenuBar& bar, QWidget* window) {
    auto* menu = new QMenu(Tr::tr("&Help"), window);
    menu->addAction(Tr::tr("&Secondary Sort in One Page"), QKeySequence(Qt::Key_F1), menu,
                    [window] { showPage(Tr::tr("Secondary sort"), secondarySortPage(), window); });
    menu->addAction(Tr::tr("&Keyboard Shortcuts"), QKeySequence(Qt::Key_F2), menu,
                    [&bar, window] { showPage(Tr::tr("Keyboard shortcuts"), shortcutsPage(bar), window); });
    menu->addAction(Tr::tr("&About"), menu, [window] {
        QMessageBox::about(
            window, "Shufflescope",
            fill(Tr::tr("Shufflescope %1, with Qt %2.\n\nThe source is under the MIT licence. This program "
                        "links Qt Charts, and so is under the GPL, version 3."),
                 QApplication::applicationVersion(), qVersion()));
    });
    return menu;
}

} // namespace shufflescope

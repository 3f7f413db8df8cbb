#include "tests/ui/window_fixture.h"

#include "engine/export/export.h"
#include "ui/session/open_job.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QSettings>
#include <QTest>

namespace shufflescope {

void Window::SetUp() {
    QSettings().clear();
    // A dialog that stays open must fail the test rather than hang it.
    QObject::connect(&watchdog, &QTimer::timeout, [before = QPointer<QWidget>()]() mutable {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog && std::exchange(before, dialog) == dialog) {
            ADD_FAILURE() << "a dialog did not close";
            dialog->close();
        }
    });
    watchdog.start(20'000);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    window.session().open(classicJob());
    settle();
}

void Window::settle() {
    QApplication::processEvents();
    ASSERT_TRUE(QTest::qWaitFor([this] { return holds_ > 0 || !window.busy(); }, 120'000));
    QApplication::processEvents();
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Window::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void Window::click(QWidget* widget) {
    ASSERT_TRUE(widget && widget->isVisible());
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(&window, QPoint(8, widget->height() / 2)));
    settle();
}

void Window::click(const QString& name) {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->isEnabled() &&
            (button->text() == name || button->accessibleName() == name))
            return click(button);
    FAIL() << "no button named " << name.toStdString();
}

void Window::clickRule(Stage stage) {
    click(window.flow().ruleButton(stage));
}

void Window::clickRecord(Stage stage, std::size_t record, Qt::KeyboardModifiers modifiers) {
    const QRect chip = window.flow().chipRect(stage, window.session().run()->selectionOf(RecordId(record)));
    ASSERT_FALSE(chip.isEmpty());
    QTest::mouseClick(window.flow().viewport(), Qt::LeftButton, modifiers, chip.center());
    settle();
}

void Window::choose(const QString& comboBox, int index) {
    auto* box = find<QComboBox>(comboBox);
    for (int i = 0; i < box->count() && box->currentIndex() != index; ++i)
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Window::chooseFromMenu(const QString& text) {
    auto* bar = window.findChild<QMenuBar*>();
    for (QAction* title : bar->actions()) {
        for (QAction* action : title->menu()->actions()) {
            if (action->iconText() != text)
                continue;
            ASSERT_TRUE(action->isEnabled());
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
            QTest::mouseClick(title->menu(), Qt::LeftButton, {},
                              title->menu()->actionGeometry(action).center());
            window.activateWindow();
            ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
            return settle();
        }
    }
    FAIL() << "no menu entry named " << text.toStdString();
}

void Window::withDialog(const std::function<void()>& act, const Answer& answer) {
    withDialogs(act, {answer});
}

void Window::withDialogs(const std::function<void()>& act, const std::vector<Answer>& answers) {
    std::size_t answered = 0;
    QPointer<QWidget> last;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        // Whether a wait is long enough for its dialog depends on the machine, unless the work is held.
        if (!dialog || dialog == last || (dialog->inherits("QProgressDialog") && holds_ == 0))
            return;
        last = dialog;
        if (answered < answers.size())
            return answers[answered++](*dialog);
        ADD_FAILURE() << "an unexpected dialog: " << dialog->windowTitle().toStdString();
        dialog->close();
    });
    poll.start(5);
    act();
    EXPECT_EQ(answered, answers.size());
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    settle();
}

Window::Answer Window::answering(const QString& button, const QString& words) {
    return [=](QWidget& dialog) {
        EXPECT_THAT(dialog.property("text").toString().toStdString(), testing::HasSubstr(words.toStdString()));
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>())
            if (candidate->text().remove(u'&') == button)
                return QTest::mouseClick(candidate, Qt::LeftButton);
        ADD_FAILURE() << "no button named " << button.toStdString();
        dialog.close();
    };
}

Window::Answer Window::choosingFile(const QString& path) {
    return [=](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        EXPECT_TRUE(name) << "no file dialog: " << dialog.windowTitle().toStdString();
        if (name)
            name->setText(path);
        static_cast<QDialog&>(dialog).accept();
    };
}

void Window::withFileDialog(const std::function<void()>& act, const QString& path) {
    withDialog(act, choosingFile(path));
}

void Window::hold(Background& work) {
    QSemaphore started;
    work.start([&](Progress&) {
        QSemaphore& gate = gate_;
        started.release();
        gate.acquire();
        return [] {};
    });
    started.acquire();
    work.abandon();
    ++holds_;
}

void Window::release() {
    gate_.release(std::exchange(holds_, 0));
}

void Window::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &dropped);
    settle();
}

std::string Window::textOf(const QString& name) {
    QStringList texts;
    for (const QLabel* label : find(name)->findChildren<QLabel*>() + QList{qobject_cast<QLabel*>(find(name))})
        if (label && label->isVisible())
            texts += label->text();
    return texts.join(u'\n').toStdString();
}

std::string Window::output() {
    std::string text;
    Progress progress;
    writeOutput(
        *window.session().run(), FileFormat::Text, [&](std::string_view bytes) { text += bytes; }, progress);
    return text;
}

QString Window::write(const QString& name, const std::string& content) {
    writeFile(folder.filePath(name), [&](const Sink& sink) { sink(content); });
    return folder.filePath(name);
}

std::string Window::read(const QString& name) {
    QFile file(folder.filePath(name));
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "(no such file)";
}

} // namespace shufflescope

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("ShufflescopeTests");
    shufflescope::applyTheme(shufflescope::lightTheme());
    return RUN_ALL_TESTS();
}

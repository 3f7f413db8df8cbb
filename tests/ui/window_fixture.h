#pragma once

#include "ui/flow/flow_view.h"
#include "ui/window/main_window.h"

#include <QSemaphore>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace shufflescope {

/// The real window, open on the classic job, worked with clicks and keys.
class Window : public testing::Test {
protected:
    using Answer = std::function<void(QWidget&)>;

    void SetUp() override;
    ~Window() override { gate_.release(holds_); }

    /// Waits until the window shows the result of what was done.
    void settle();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QWidget* widget);
    /// Clicks the visible button or check box with this text or accessible name.
    void click(const QString& name);
    void clickRule(Stage stage);
    void clickRecord(Stage stage, std::size_t record, Qt::KeyboardModifiers modifiers = {});
    void choose(const QString& comboBox, int index);
    void chooseFromMenu(const QString& text);
    /// Does `act`, and works the dialog that it opens with `answer`.
    void withDialog(const std::function<void()>& act, const Answer& answer);
    /// The same for several dialogs, one after the other.
    void withDialogs(const std::function<void()>& act, const std::vector<Answer>& answers);
    /// Clicks the dialog's button with this text, after checking that the dialog says `words`.
    static Answer answering(const QString& button, const QString& words = {});
    static Answer choosingFile(const QString& path);
    void withFileDialog(const std::function<void()>& act, const QString& path);
    void drop(const QString& path);
    /// Makes the next work there as slow as a huge file would: it waits for `release`, and `settle` does not.
    void hold(Background& work);
    /// Lets the work go on, and does not wait for it.
    void release();

    template <class Widget = QWidget>
    Widget* find(const QString& name) {
        return window.findChild<Widget*>(name);
    }
    /// The text of the visible labels in a named widget, or in the label itself.
    std::string textOf(const QString& name);
    std::string output();
    const Trace& trace() { return window.session().run()->trace(); }

    QString write(const QString& name, const std::string& content);
    std::string read(const QString& name);

private:
    QSemaphore gate_; ///< Outlives the window, whose threads may be waiting at it.
    int holds_ = 0;

protected:
    QTemporaryDir folder;
    QTimer watchdog;
    MainWindow window;
};

} // namespace shufflescope

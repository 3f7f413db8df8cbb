#pragma once

#include "ui/flow/flow_view.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace shufflescope {

/// The real window, open on the classic job, worked with clicks and keys.
class Window : public testing::Test {
protected:
    void SetUp() override;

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
    /// Does `act`, and works the dialog that it opens with `answer`.
    void withDialog(const std::function<void()>& act, const std::function<void(QWidget&)>& answer);
    void withFileDialog(const std::function<void()>& act, const QString& path);
    void drop(const QString& path);

    template <class Widget = QWidget>
    Widget* find(const QString& name) {
        return window.findChild<Widget*>(name);
    }
    /// The text of the visible labels in a named widget, or in the label itself.
    std::string textOf(const QString& name);
    std::string output();
    const Trace& trace() { return window.session().run()->trace; }

    QString write(const QString& name, const std::string& content);
    std::string read(const QString& name);

    QTemporaryDir folder;
    QTimer watchdog;
    MainWindow window;
};

} // namespace shufflescope

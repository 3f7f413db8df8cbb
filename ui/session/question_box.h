#pragma once

#include <QMessageBox>

namespace shufflescope {

/// A message box whose texts are plain, so that they can hold users' names and paths.
class QuestionBox : public QMessageBox {
public:
    QuestionBox(QWidget* window, const QString& title, const QString& text, const QString& detail,
                StandardButtons buttons)
        : QMessageBox(Warning, title, detail.isEmpty() ? text : text + "\n\n" + detail, buttons, window) {
        setTextFormat(Qt::PlainText);
    }
};

} // namespace shufflescope

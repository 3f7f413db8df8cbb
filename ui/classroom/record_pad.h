#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QPlainTextEdit;

namespace shufflescope {

/// The job's data as text to type or paste over. Each change flows at once; no file is ever written to.
class RecordPad : public QWidget {
    Q_OBJECT

public:
    explicit RecordPad(Session& session);

Q_SIGNALS:
    void closed();

private:
    void showData();

    Session& session_;
    QPlainTextEdit* text_;
    bool typing_ = false;
};

} // namespace shufflescope

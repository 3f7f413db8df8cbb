#pragma once

#include "engine/input/table.h"

#include <QPlainTextEdit>

namespace shufflescope {

/// The first lines of the input as typed. What is above the rows is greyed, and fixed-width fields are tinted.
class LineRuler : public QPlainTextEdit {
    Q_OBJECT

public:
    LineRuler();

    void show(const Table& table);

Q_SIGNALS:
    /// Characters of one line were dragged across, or selected and confirmed with Return.
    void marked(shufflescope::Range chars);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void markSelection();
};

} // namespace shufflescope

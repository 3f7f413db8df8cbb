#pragma once

#include "engine/run/code_trace.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace shufflescope {

/// A snapshot's variables, one to a row, and how its call ended.
class VariableList : public QScrollArea {
public:
    VariableList();

    /// Values that differ from those in `earlier` stand out, and state also says what it was.
    void present(const CodeTrace::Snapshot& snapshot, const CodeTrace::Snapshot& earlier);

private:
    struct Row {
        QLabel* text;
        QLabel* note;
    };

    void setRow(std::size_t index, const QString& text, const QString& note, bool standsOut);

    QBoxLayout* column_;
    std::vector<Row> rows_;
};

} // namespace shufflescope

#pragma once

#include "ui/session/session.h"

#include <QTableWidget>

namespace shufflescope {

/// The input's fields: name, type, where each is read from, and a date's pattern.
class FieldTable : public QTableWidget {
public:
    /// It grows to `mostRows`, and then scrolls.
    FieldTable(Session& session, int mostRows);

    void show(const InputSpec& input);
    void addField();
    void removeField();

private:
    void apply(const QTableWidgetItem& item);

    Session& session_;
    int mostRows_;
};

} // namespace shufflescope

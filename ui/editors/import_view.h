#pragma once

#include "ui/session/session.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace shufflescope {

class LineRuler;

/// The input's settings beside the file as typed and as read. Each change is an edit of the job, like any
/// other.
class ImportView : public QDialog {
public:
    ImportView(Session& session, QWidget* window);

private:
    void refresh();
    void showRows(const Table& table);
    void markField(Range chars);

    Session& session_;
    LineRuler* lines_;
    QLabel* hint_;
    QTableWidget* rows_;
    QLabel* status_;
};

} // namespace shufflescope

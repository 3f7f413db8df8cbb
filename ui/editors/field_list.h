#pragma once

#include "engine/job/job.h"

#include <QWidget>

class QCheckBox;
class QToolButton;
class QVBoxLayout;

namespace shufflescope {

/// Chooses some of a job's fields, and optionally their order and directions. The chosen ones are listed first.
class FieldList : public QWidget {
    Q_OBJECT

public:
    enum class Offers { Choice, Order, OrderAndDirection };

    FieldList(const QString& name, Offers offers);

    void show(const Names& available, const std::vector<SortField>& chosen);
    void show(const Names& available, const Names& chosen);
    /// The last chosen field then cannot be unticked.
    void requireOne() { requiresOne_ = true; }

Q_SIGNALS:
    void chosen(const std::vector<shufflescope::SortField>& fields);

private:
    struct Row {
        QWidget* widget;
        QCheckBox* box;
        QToolButton* flip;
        QToolButton* up;
        QToolButton* down;
    };

    void addRow();

    Offers offers_;
    bool requiresOne_ = false;
    QVBoxLayout* layout_;
    std::vector<Row> rows_; ///< Reused rather than remade, so that the focus stays put.
    std::vector<SortField> chosen_;
    Names listed_;
};

} // namespace shufflescope

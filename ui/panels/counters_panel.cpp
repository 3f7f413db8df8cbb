#include "ui/panels/counters_panel.h"

#include "engine/base/text.h"
#include "engine/run/queries/counters.h"
#include "engine/run/words/run_text.h"
#include "ui/session/lookup.h"
#include "ui/style/widgets.h"

#include <QAbstractListModel>
#include <QGridLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

namespace shufflescope {
namespace {

class SkippedLines : public QAbstractListModel {
public:
    SkippedLines(const Session& session, QObject* parent) : QAbstractListModel(parent) {
        connect(&session, &Session::runChanged, this, [this, &session] {
            show({});
            lookup_.start([this, run = session.run()](Progress& progress) {
                return [this, reasons = reasonsOf(*run, progress)] { show(reasons); };
            });
        });
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(reasons_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        return role == Qt::DisplayRole ? reasons_[index.row()] : tooltipText(reasons_[index.row()]);
    }

private:
    static QStringList reasonsOf(const Run& run, const Progress& progress) {
        constexpr std::size_t mostListed = 100'000; // An item view pays for every row.
        const std::span<const RowId> rows = run.input().skippedRows();
        QStringList reasons;
        for (const RowId row : rows.first(std::min(rows.size(), mostListed))) {
            progress.throwIfCancelled();
            reasons += parseReason(run, row);
        }
        return reasons;
    }

    void show(const QStringList& reasons) {
        beginResetModel();
        reasons_ = reasons;
        endResetModel();
    }

    QStringList reasons_;
    Lookup lookup_;
};

} // namespace

QWidget* createCountersPanel(const Session& session) {
    auto* panel = new QWidget;
    panel->setObjectName("counters");
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(0, 4, 6, 0);
    grid->setVerticalSpacing(2);
    std::vector<QLabel*> values;
    for (const Counter& counter : counters({})) {
        const int row = static_cast<int>(values.size());
        grid->addWidget(hintLabel(counter.label), row, 0);
        grid->addWidget(values.emplace_back(plainLabel()), row, 1, Qt::AlignRight);
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    QObject::connect(&session, &Session::runChanged, panel, [&session, values] {
        const std::vector<Counter>& now = session.run()->counts;
        for (std::size_t i = 0; i < now.size(); ++i)
            values[i]->setText(grouped(now[i].value));
    });
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(panel);
    return scroller;
}

QWidget* createSkippedList(Session& session) {
    auto* list = new QTableView;
    list->setObjectName("skipped");
    list->setFrameShape(QFrame::NoFrame);
    list->setShowGrid(false);
    list->setWordWrap(false);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setStretchLastSection(true);
    list->verticalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(22);
    list->setModel(new SkippedLines(session, list));
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, list,
                     [&session](const QModelIndex& index) {
                         if (index.isValid())
                             session.selection().select(
                                 Selection{session.run()->input().skippedRows()[index.row()]});
                     });
    return list;
}

} // namespace shufflescope

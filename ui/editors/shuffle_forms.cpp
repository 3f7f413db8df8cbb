#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/fetch_order.h"
#include "engine/job/shuffle_edits.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

// The forms of the combiner and of the copy to the reducers.
namespace shufflescope {
namespace {

class CombineForm : public StageForm {
public:
    explicit CombineForm(Session& session) : StageForm(session) {
        form_->addRow(hintLabel(Tr::tr("A combiner shrinks each map task's sorted records before they are "
                                       "copied. Hadoop may run it never, once or many times.")));
        used_->setObjectName("combines");
        form_->addRow(used_);
        connect(used_, &QCheckBox::clicked, this, [this](bool used) {
            edit(used ? Tr::tr("add a combiner") : Tr::tr("remove the combiner"), [&](Job& job) {
                if (used)
                    addCombiner(job);
                else
                    job = withoutCombiner(job);
            });
        });
        form_->addRow(hint_);
    }

private:
    /// Rows are reused rather than remade, so that the focus stays put.
    void addRow() {
        const std::size_t index = boxes_.size();
        auto* box = boxes_.emplace_back(new QComboBox);
        box->setObjectName(fill("aggregate%1", index));
        connect(box, &QComboBox::activated, this, [this, box, index] {
            edit(Tr::tr("change the combiner"), [&](Job& job) {
                std::vector<ReduceColumn> columns = combineColumns(job);
                columns[index] =
                    combinerColumn(static_cast<Aggregate>(box->currentData().toInt()), job.map.value[index]);
                job.combine.rule = CombineByColumns{columns};
            });
        });
        form_->addRow(plainLabel(), box);
    }

    void show(const Job& job) override {
        const bool used = job.combine.isSet() && !job.combine.isJava();
        used_->setChecked(used);
        if (job.partition.reducers == 0)
            hint_->setText(Tr::tr("With 0 reducers, Hadoop never runs the combiner."));
        else if (job.map.value.empty())
            hint_->setText(Tr::tr("The value has no fields, so one record is kept of each key."));
        else
            hint_->setText(Tr::tr("Records that the sort calls equal become one, with these values:"));
        hint_->setVisible(used);
        const std::vector<ReduceColumn> columns = used ? combineColumns(job) : std::vector<ReduceColumn>();
        while (boxes_.size() < columns.size())
            addRow();
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            form_->setRowVisible(boxes_[i], i < columns.size());
            if (i < columns.size())
                showColumn(*boxes_[i], job, job.map.value[i], columns[i]);
        }
    }

    void showColumn(QComboBox& box, const Job& job, const std::string& field, const ReduceColumn& chosen) {
        static_cast<QLabel*>(form_->labelForField(&box))->setText(excerpt(field, 20));
        box.setAccessibleName(toQString(field));
        std::vector<ReduceColumn> choices = combinerChoices(job, field);
        if (std::ranges::count(choices, chosen) == 0)
            choices.push_back(chosen);
        box.clear();
        for (const ReduceColumn& choice : choices) {
            const std::string call = spelling(choice.aggregate) + "(" + choice.field + ")";
            box.addItem(excerpt(call, 30), static_cast<int>(choice.aggregate));
        }
        box.setCurrentIndex(static_cast<int>(std::ranges::find(choices, chosen) - choices.begin()));
    }

    QCheckBox* used_ = new QCheckBox(Tr::tr("Use a combiner"));
    QLabel* hint_ = hintLabel();
    std::vector<QComboBox*> boxes_;
};

class CopyForm : public StageForm {
public:
    explicit CopyForm(Session& session) : StageForm(session) {
        form_->addRow(hint_);
        list_->setObjectName("fetchOrder");
        list_->setAccessibleName(Tr::tr("The order in which runs are fetched"));
        list_->setUniformItemSizes(true);
        list_->setFixedHeight(120);
        form_->addRow(list_);
        auto* buttons = new QGridLayout;
        const auto add = [&](const QString& text, const std::function<void()>& clicked) {
            auto* button = new QPushButton(text);
            connect(button, &QPushButton::clicked, this, clicked);
            buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
            return button;
        };
        earlier_ = add(Tr::tr("▲ Earlier"), [this] { moveTask(-1); });
        later_ = add(Tr::tr("▼ Later"), [this] { moveTask(1); });
        reverse_ = add(Tr::tr("Reverse"), [this] { fetch({order_.rbegin(), order_.rend()}); });
        reset_ = add(Tr::tr("Reset"), [this] { fetch({}); });
        form_->addRow(buttons);
        connect(list_, &QListWidget::currentRowChanged, this, &CopyForm::enableMoves);
        // The number of map tasks is known only once the input has been read.
        connect(&session, &Session::runChanged, this, &StageForm::refresh);
    }

private:
    void fetch(std::vector<std::size_t> order) {
        if (std::ranges::is_sorted(order))
            order.clear();
        edit(Tr::tr("change the order of fetching"), [&](Job& job) { job.shuffle.fetchOrder = order; });
    }

    void moveTask(int by) {
        const int row = list_->currentRow();
        std::vector<std::size_t> order = order_;
        std::swap(*(order.begin() + row), *(order.begin() + row + by));
        fetch(order);
        list_->setCurrentRow(row + by);
    }

    void enableMoves() {
        earlier_->setEnabled(list_->currentRow() > 0);
        later_->setEnabled(list_->currentRow() >= 0 && list_->currentRow() + 1 < list_->count());
    }

    void show(const Job& job) override {
        order_ = fetchOrderOf(session_.run()->mapTasks(), job.shuffle);
        hint_->setText(order_.size() > 1
                           ? Tr::tr("Each reducer fetches a run from every map task, in an order that Hadoop "
                                    "does not promise. Change it, and records whose keys tie change places.")
                           : Tr::tr("There is only one run to fetch. Set the number of map tasks in the Map "
                                    "rule."));
        const int row = list_->currentRow();
        list_->clear();
        for (const std::size_t task : order_)
            list_->addItem(fill(Tr::tr("map task %1"), task));
        list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
        enableMoves();
        reverse_->setEnabled(order_.size() > 1);
        reset_->setEnabled(!job.shuffle.fetchOrder.empty());
    }

    QLabel* hint_ = hintLabel();
    QListWidget* list_ = new QListWidget;
    QPushButton* earlier_;
    QPushButton* later_;
    QPushButton* reverse_;
    QPushButton* reset_;
    std::vector<std::size_t> order_;
};

} // namespace

StageForm* createCombineForm(Session& session) {
    return new CombineForm(session);
}

StageForm* createCopyForm(Session& session) {
    return new CopyForm(session);
}

} // namespace shufflescope

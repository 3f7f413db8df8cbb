#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "ui/editors/field_list.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace shufflescope {
namespace {

enum class Writes { EveryRecord, FirstRecords, EachGroup };

Writes writesOf(const ReduceByColumns& form) {
    if (form.each == Each::Group)
        return Writes::EachGroup;
    return form.limit ? Writes::FirstRecords : Writes::EveryRecord;
}

Names plainColumns(const Job& job) {
    Names names = recordFields(job);
    for (std::string& name : names)
        name = ReduceColumn{Aggregate::First, name}.toString();
    return names;
}

class ReduceForm : public StageForm {
public:
    explicit ReduceForm(Session& session) : StageForm(session) {
        writes_ = addChoice(
            Tr::tr("Write"), "writes",
            {Tr::tr("every record"), Tr::tr("the first records of each group"),
             Tr::tr("one line for each group")},
            [this](int index) {
                change([&](Job& job) { setWrites(job.reduce.editForm(), static_cast<Writes>(index)); });
            });
        limit_->setObjectName("limit");
        limit_->setRange(1, static_cast<int>(limits::records));
        form_->addRow(Tr::tr("How many"), limit_);
        connect(limit_, &QSpinBox::valueChanged, this,
                [this](int limit) { change([=](Job& job) { job.reduce.editForm().limit = limit; }, "limit"); });
        separator_ = addText(Tr::tr("Separator"), "separator", [this](const std::string& text) {
            change([&](Job& job) { job.outputSeparator = text.empty() ? "\t" : text; }, "separator");
        });
        separator_->setPlaceholderText(Tr::tr("tab"));
        form_->addRow(hint_);
        columns_->requireOne();
        form_->addRow(columns_);
        connect(columns_, &FieldList::chosen, this, [this](const std::vector<SortField>& columns) {
            change([&](Job& job) {
                job.reduce.editForm().columns.clear();
                for (const SortField& column : columns)
                    job.reduce.editForm().columns.push_back(ReduceColumn::parse(column.name));
            });
        });
        auto* add = new QPushButton(Tr::tr("Add a count, sum, minimum…"));
        add->setMenu(new QMenu(add));
        connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { offerSummaries(*add->menu()); });
        form_->addRow(add);
    }

private:
    void change(const std::function<void(Job&)>& apply, const QString& mergeKey = {}) {
        edit(Tr::tr("change the reducer"), apply, mergeKey);
    }

    static void setWrites(ReduceByColumns& reduce, Writes writes) {
        reduce.each = writes == Writes::EachGroup ? Each::Group : Each::Record;
        reduce.limit = writes == Writes::FirstRecords ? std::optional(reduce.limit.value_or(3)) : std::nullopt;
        if (reduce.each == Each::Record)
            std::erase_if(reduce.columns,
                          [](const ReduceColumn& column) { return column.aggregate != Aggregate::First; });
    }

    void offerSummaries(QMenu& menu) {
        menu.clear();
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const auto offer = [this](QMenu& within, const ReduceColumn& column) {
            within.addAction(buttonText(excerpt(column.toString())), this, [this, column] {
                change([&](Job& job) {
                    job.reduce.editForm().columns = reduceColumns(job);
                    if (std::ranges::count(job.reduce.form().columns, column) == 0)
                        job.reduce.editForm().columns.push_back(column);
                    setWrites(job.reduce.editForm(), Writes::EachGroup);
                });
            });
        };
        offer(menu, {Aggregate::Count});
        const Job& job = session_.job();
        for (const FieldSpec& field : mappedFields(job)) {
            if (!contains(job.map.key, field.name) && !contains(job.map.value, field.name))
                continue;
            QMenu* ofField = menu.addMenu(buttonText(excerpt(field.name)));
            for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Avg, Aggregate::Min, Aggregate::Max,
                                              Aggregate::Last, Aggregate::List})
                if (field.type < Type::Text || (aggregate != Aggregate::Sum && aggregate != Aggregate::Avg))
                    offer(*ofField, {aggregate, field.name});
        }
    }

    void show(const Job& job) override {
        const Writes writes = writesOf(job.reduce.form());
        writes_->setCurrentIndex(static_cast<int>(writes));
        form_->setRowVisible(limit_, writes == Writes::FirstRecords);
        if (const auto limit = static_cast<int>(job.reduce.form().limit.value_or(1)); limit != limit_->value())
            limit_->setValue(limit);
        showText(separator_, job.outputSeparator == "\t" ? QString() : toQString(job.outputSeparator));
        static_cast<QLabel*>(form_->labelForField(separator_))
            ->setText(job.outputSeparator == " " ? Tr::tr("Separator (a space)") : Tr::tr("Separator"));
        hint_->setText(writes == Writes::EachGroup
                           ? Tr::tr("Columns. A plain field is taken from the group's first record.")
                           : Tr::tr("Columns"));
        Names chosen;
        for (const ReduceColumn& column : reduceColumns(job))
            chosen.push_back(column.toString());
        columns_->show(plainColumns(job), chosen);
    }

    QComboBox* writes_;
    QSpinBox* limit_ = new QSpinBox;
    QLineEdit* separator_;
    QLabel* hint_ = hintLabel();
    FieldList* columns_ = new FieldList("columns", FieldList::Offers::Order);
};

} // namespace

StageForm* createReduceForm(Session& session) {
    return new ReduceForm(session);
}

} // namespace shufflescope

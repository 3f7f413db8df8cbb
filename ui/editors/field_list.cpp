#include "ui/editors/field_list.h"

#include "engine/base/text.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace shufflescope {

FieldList::FieldList(const QString& name, Offers offers) : offers_(offers), layout_(new QVBoxLayout(this)) {
    setObjectName(name);
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
}

void FieldList::addRow() {
    const std::size_t index = rows_.size();
    const Row row{new QWidget, new QCheckBox, flatButton({}, Tr::tr("Flip the direction")),
                  flatButton("▲", Tr::tr("Move up")), flatButton("▼", Tr::tr("Move down"))};
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(row.box, 1);
    for (QToolButton* button : {row.flip, row.up, row.down})
        line->addWidget(button);
    row.widget->setMinimumHeight(26);
    const auto onClick = [this](QAbstractButton* button, auto change) {
        connect(button, &QAbstractButton::clicked, this, [this, change] {
            std::vector<SortField> fields = chosen_;
            change(fields);
            Q_EMIT chosen(fields);
        });
    };
    onClick(row.box, [this, index](auto& fields) {
        if (index < fields.size())
            fields.erase(fields.begin() + index);
        else
            fields.push_back({listed_[index]});
    });
    onClick(row.flip, [index](auto& fields) { fields[index].descending = !fields[index].descending; });
    onClick(row.up, [index](auto& fields) { std::swap(fields[index], fields[index - 1]); });
    onClick(row.down, [index](auto& fields) { std::swap(fields[index], fields[index + 1]); });
    layout_->addWidget(row.widget);
    rows_.push_back(row);
}

void FieldList::show(const Names& available, const std::vector<SortField>& chosen) {
    chosen_ = chosen;
    listed_ = namesOf(chosen);
    const Names ticked = listed_;
    std::ranges::copy_if(available, std::back_inserter(listed_),
                         [&](const std::string& name) { return !contains(ticked, name); });
    while (rows_.size() < listed_.size())
        addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        row.widget->setVisible(i < listed_.size());
        const bool on = i < chosen.size();
        row.box->setText(i < listed_.size() ? buttonText(excerpt(listed_[i], 30)) : QString());
        row.box->setChecked(on);
        row.box->setEnabled(!on || !requiresOne_ || chosen.size() > 1);
        row.flip->setVisible(on && offers_ == Offers::OrderAndDirection);
        row.flip->setText(on && chosen[i].descending ? Tr::tr("↓ descending") : Tr::tr("↑ ascending"));
        for (QToolButton* button : {row.up, row.down})
            button->setVisible(on && offers_ != Offers::Choice && chosen.size() > 1);
        row.up->setEnabled(i > 0);
        row.down->setEnabled(i + 1 < chosen.size());
    }
}

void FieldList::show(const Names& available, const Names& chosen) {
    std::vector<SortField> fields(chosen.size());
    std::ranges::transform(chosen, fields.begin(), [](const std::string& name) { return SortField{name}; });
    show(available, fields);
}

} // namespace shufflescope

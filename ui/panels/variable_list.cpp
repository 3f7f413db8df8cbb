#include "ui/panels/variable_list.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>

namespace shufflescope {

VariableList::VariableList() : column_(new QVBoxLayout) {
    setObjectName("variables");
    setAccessibleName(Tr::tr("Variables"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setLayout(column_);
    column_->setContentsMargins(0, 4, 0, 0);
    column_->setSpacing(1);
    column_->addStretch();
    setWidget(content);
}

void VariableList::present(const CodeTrace::Snapshot& snapshot, const CodeTrace::Snapshot& earlier) {
    std::size_t used = 0;
    if (!snapshot.outcome.isEmpty())
        setRow(used++, snapshot.outcome, {}, true);
    for (const CodeTrace::Variable& variable : snapshot.variables) {
        const auto before = std::ranges::find_if(earlier.variables, [&](const CodeTrace::Variable& other) {
            return other.name == variable.name && other.isState == variable.isState;
        });
        const bool isNew = before == earlier.variables.end();
        const bool changed = !isNew && before->value != variable.value;
        QString note;
        if (variable.isState)
            note = changed ? fill(Tr::tr("state, was %1"), excerpt(before->value.toStdString(), 10))
                           : Tr::tr("state");
        setRow(used++, variable.name + " = " + variable.value, note, isNew || changed);
    }
    for (const Row& row : std::span(rows_).subspan(used))
        row.text->parentWidget()->hide();
}

void VariableList::setRow(std::size_t index, const QString& text, const QString& note, bool standsOut) {
    if (index == rows_.size()) {
        const Row& row = rows_.emplace_back(Row{new ElidedLabel, plainLabel()});
        row.text->setFont(codeFont(12));
        row.note->setFont(uiFont(11));
        row.note->setObjectName("muted");
        auto* holder = new QWidget;
        auto* layout = new QHBoxLayout(holder);
        layout->setContentsMargins({});
        layout->addWidget(row.text, 1);
        layout->addWidget(row.note);
        column_->insertWidget(static_cast<int>(index), holder);
    }
    const Row& row = rows_[index];
    row.text->setText(text);
    setTextColour(row.text, standsOut ? theme().accent : theme().text);
    row.note->setText(note);
    row.note->setVisible(!note.isEmpty());
    row.text->parentWidget()->show();
}

} // namespace shufflescope

#include "ui/editors/field_table.h"

#include "engine/base/text.h"
#include "engine/job/edits.h"

#include <QComboBox>
#include <QHeaderView>
#include <QRegularExpression>

namespace shufflescope {
namespace {

enum Heading { NameColumn, TypeColumn, PlaceColumn, PatternColumn };

QString placeText(const FieldSpec& field) {
    if (field.chars)
        return fill("%1–%2", field.chars->begin, field.chars->end);
    if (const auto* number = std::get_if<std::size_t>(&field.column))
        return toQString(*number);
    const auto* name = std::get_if<std::string>(&field.column);
    return name ? toQString(*name) : QString();
}

void setPlace(FieldSpec& field, const QString& text) {
    static const QRegularExpression pair(R"((\d+)\D+(\d+))");
    if (const auto match = pair.match(text); field.chars && match.hasMatch())
        field.chars = Range{match.captured(1).toUInt(), match.captured(2).toUInt()};
    else if (!field.chars && text.toUInt() > 0)
        field.column = std::size_t{text.toUInt()};
    else if (!field.chars && !text.isEmpty())
        field.column = text.toStdString();
}

} // namespace

FieldTable::FieldTable(Session& session, int mostRows)
    : QTableWidget(0, 4), session_(session), mostRows_(mostRows) {
    setObjectName("fields");
    setAccessibleName(Tr::tr("Fields"));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    connect(this, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* item) { apply(*item); });
    connect(this, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* item) {
        if (state() != EditingState && item->flags().testFlag(Qt::ItemIsEditable))
            editItem(item);
    });
}

void FieldTable::show(const InputSpec& input) {
    const QSignalBlocker quiet(this);
    QString place = Tr::tr("Column");
    if (input.format == Format::Fixed)
        place = Tr::tr("Characters");
    else if (input.format == Format::Regex)
        place = Tr::tr("Regex group");
    setHorizontalHeaderLabels({Tr::tr("Name"), Tr::tr("Type"), place, Tr::tr("Date pattern")});
    setRowCount(static_cast<int>(input.fields.size()));
    setColumnHidden(PatternColumn, std::ranges::count(input.fields, Type::Date, &FieldSpec::type) == 0);
    for (int row = 0; row < rowCount(); ++row) {
        const FieldSpec& field = input.fields[row];
        for (const auto& [column, text] : {std::pair(NameColumn, toQString(field.name)),
                                           {PlaceColumn, placeText(field)},
                                           {PatternColumn, toQString(field.pattern)}}) {
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(text);
        }
        item(row, PatternColumn)
            ->setFlags(field.type == Type::Date ? item(row, NameColumn)->flags() : Qt::NoItemFlags);
        if (!cellWidget(row, TypeColumn)) {
            auto* types = new QComboBox;
            for (const std::string& type : spellings(Type{}))
                types->addItem(toQString(type));
            connect(types, &QComboBox::activated, this, [this, row](int type) {
                session_.edit(Tr::tr("change a field"), [&](Job& job) {
                    job.input.fields[row].type = static_cast<Type>(type);
                    job.input.fields[row].pattern.clear();
                    reconcile(job);
                });
            });
            setCellWidget(row, TypeColumn, types);
        }
        static_cast<QComboBox*>(cellWidget(row, TypeColumn))->setCurrentIndex(static_cast<int>(field.type));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + 26 * std::clamp(rowCount(), 1, mostRows_) + 4);
}

void FieldTable::apply(const QTableWidgetItem& item) {
    const QString text = item.text().trimmed();
    session_.edit(Tr::tr("change a field"), [&](Job& job) {
        FieldSpec& field = job.input.fields[item.row()];
        if (item.column() == NameColumn && !text.isEmpty() &&
            !contains(namesOf(job.input.fields), text.toStdString()))
            renameField(job, field.name, text.toStdString());
        else if (item.column() == PlaceColumn)
            setPlace(field, text);
        else if (item.column() == PatternColumn)
            field.pattern = text.toStdString();
    });
    show(session_.job().input);
}

void FieldTable::addField() {
    session_.edit(Tr::tr("add a field"), [](Job& job) {
        std::vector<FieldSpec>& fields = job.input.fields;
        FieldSpec field{.name = unusedFieldName(job.input)};
        if (job.input.format == Format::Fixed)
            field.chars = Range{0, 1};
        else
            field.column = std::size_t{1};
        job.map.value.push_back(field.name);
        fields.push_back(field);
    });
    setCurrentCell(rowCount() - 1, PlaceColumn);
    editItem(currentItem());
}

void FieldTable::removeField() {
    const int row = currentRow() >= 0 ? currentRow() : rowCount() - 1;
    if (row < 0)
        return;
    session_.edit(Tr::tr("remove a field"), [row](Job& job) {
        job.input.fields.erase(job.input.fields.begin() + row);
        reconcile(job);
    });
}

} // namespace shufflescope

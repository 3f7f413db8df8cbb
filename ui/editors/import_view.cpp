#include "ui/editors/import_view.h"

#include "engine/base/text.h"
#include "engine/input/guessing/guess_types.h"
#include "engine/input/guessing/planner.h"
#include "engine/input/warnings.h"
#include "engine/job/edits.h"
#include "ui/editors/line_ruler.h"
#include "ui/editors/stage_form.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

namespace shufflescope {
namespace {

constexpr std::size_t rowsPreviewed = 50;
constexpr std::size_t fieldsPreviewed = 60;

/// A file with no separator is most likely of fixed width.
bool canMarkFields(const InputSpec& input) {
    return input.format == Format::Fixed || (input.separator == oneColumn && input.fields.size() == 1);
}

QTableWidgetItem* previewCell(const Value& value) {
    auto* item = new QTableWidgetItem(value.missing() ? QStringLiteral("∅") : excerpt(toString(value)));
    item->setTextAlignment(Qt::AlignVCenter | (value.kind == Kind::Text ? Qt::AlignLeft : Qt::AlignRight));
    return item;
}

} // namespace

ImportView::ImportView(Session& session, QWidget* window)
    : QDialog(window), session_(session), lines_(new LineRuler), hint_(hintLabel()), rows_(new QTableWidget),
      status_(plainLabel()) {
    setWindowTitle(Tr::tr("How the file is read"));
    setAttribute(Qt::WA_DeleteOnClose);
    rows_->setObjectName("preview");
    rows_->setAccessibleName(Tr::tr("As it is read"));
    rows_->setEditTriggers(QTableWidget::NoEditTriggers);
    rows_->setTabKeyNavigation(false);
    rows_->setWordWrap(false);
    rows_->verticalHeader()->setDefaultSectionSize(23);
    rows_->horizontalHeader()->setStretchLastSection(true);
    status_->setObjectName("importStatus");
    status_->setWordWrap(true);
    StageForm* form = createInputForm(session, 9);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* preview = new QVBoxLayout;
    preview->addWidget(headingLabel(Tr::tr("The file as typed")));
    preview->addWidget(hint_);
    preview->addWidget(lines_, 2);
    preview->addWidget(headingLabel(Tr::tr("As it is read")));
    preview->addWidget(rows_, 3);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(18);
    layout->addWidget(form, 0, 0, Qt::AlignTop);
    layout->addLayout(preview, 0, 1);
    layout->setColumnStretch(1, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(status_, 1);
    bottom->addWidget(buttons);
    layout->addLayout(bottom, 1, 0, 1, 2);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Return confirms a typed separator or a field, and nothing else.

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(lines_, &LineRuler::marked, this, &ImportView::markField);
    connect(&session, &Session::failureChanged, this, &ImportView::refresh);
    connect(&session.runner().work(), &Background::failed, this,
            [this](const Error& error) { status_->setText(error.message()); });
    new QShortcut(QKeySequence::Undo, this, &session.history(), &QUndoGroup::undo);
    form->refresh();
    refresh();
    resize(QSize(1120, 620).boundedTo(window->size()));
}

void ImportView::refresh() {
    hint_->setText(canMarkFields(session_.job().input)
                       ? Tr::tr("Drag across a line to mark a field. It replaces those that it overlaps.")
                       : Tr::tr("To mark fields by dragging across a line, choose the format Fixed width."));
    const TablePtr table = session_.run()->trace().table;
    if (table) {
        lines_->show(*table);
        showRows(*table);
    }
    const std::optional<Failure>& failure = session_.failure();
    const std::size_t bad = table ? table->badRows().size() : 0;
    QStringList status{counted(table ? table->rowCount() : 0, Tr::tr("1 row"), Tr::tr("%1 rows"))};
    if (bad > 0)
        status << counted(bad, Tr::tr("1 is bad"), Tr::tr("%1 are bad"))
               << table->whyBad(table->badRows()[0]).cause();
    else if (failure)
        status << failure->error.cause();
    setTextColour(status_, status.size() > 1 ? theme().bad : theme().muted);
    if (const QString others = table ? describeOtherLines(table->otherLines(), 0) : QString();
        !others.isEmpty())
        status << others;
    status_->setText(status.join("  ·  "));
}

void ImportView::showRows(const Table& table) {
    const std::vector<FieldSpec>& fields = table.input().fields;
    rows_->clear();
    rows_->clearSpans();
    rows_->setColumnCount(static_cast<int>(std::min(fields.size(), fieldsPreviewed)));
    rows_->setRowCount(static_cast<int>(std::min(table.rowCount(), rowsPreviewed)));
    for (int column = 0; column < rows_->columnCount(); ++column)
        rows_->setHorizontalHeaderItem(column, new QTableWidgetItem(excerpt(fields[column].name) + u'\n' +
                                                                    toQString(spelling(fields[column].type))));
    for (int row = 0; row < rows_->rowCount(); ++row) {
        rows_->setVerticalHeaderItem(row, new QTableWidgetItem(grouped(table.lineNumber(RowId(row)))));
        for (int column = 0; column < rows_->columnCount() && !table.isBad(RowId(row)); ++column)
            rows_->setItem(row, column, previewCell(table.field(column).at(row)));
    }
    rows_->resizeColumnsToContents();
    for (int row = 0; row < rows_->rowCount(); ++row) {
        if (!table.isBad(RowId(row)))
            continue;
        auto* cause = new QTableWidgetItem("✕ " + table.whyBad(RowId(row)).cause());
        cause->setForeground(theme().bad);
        rows_->setItem(row, 0, cause);
        if (rows_->columnCount() > 1)
            rows_->setSpan(row, 0, 1, rows_->columnCount());
    }
}

void ImportView::markField(Range chars) {
    if (!canMarkFields(session_.job().input))
        return;
    lines_->moveCursor(QTextCursor::NoMove);
    session_.editWithData(Tr::tr("add a field"), [chars](Job& job, const Source& source, Progress& progress) {
        if (job.input.format != Format::Fixed) {
            setFormat(job, Format::Fixed, {});
            job.input.fields[0].chars = chars;
        }
        InputSpec alone{
            .format = Format::Fixed, .skip = job.input.skip, .fields = {{.name = "marked", .chars = chars}}};
        guessTypes(source, planReading(source, alone, progress), alone, progress);
        addFixedField(job, chars, alone.fields[0].type);
    });
}

} // namespace shufflescope

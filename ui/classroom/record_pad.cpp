#include "ui/classroom/record_pad.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace shufflescope {
namespace {

/// What stands above the rows of the first file, and its first few rows.
QString firstLines(const Trace& trace) {
    constexpr std::size_t rows = 12;
    if (!trace.table || trace.table->rowCount() == 0)
        return {};
    const Table& table = *trace.table;
    const Range file = table.source().files[table.fileOf(RowId(0))].text;
    const std::string_view last = table.text(RowId(std::min(rows, table.rowCount()) - 1));
    return toQString(table.source().text(
               {file.begin, std::min(file.end, table.source().offsetOf(last) + last.size())})) +
           u'\n';
}

} // namespace

RecordPad::RecordPad(Session& session) : session_(session), text_(new QPlainTextEdit) {
    text_->setObjectName("records");
    text_->setAccessibleName(Tr::tr("Records"));
    text_->setFont(codeFont(15));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    setFocusProxy(text_);
    auto* guess = new QPushButton(Tr::tr("Guess the fields"));
    auto* done = new QPushButton(Tr::tr("Done"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(14);
    layout->addWidget(text_, 0, 0, 3, 1);
    layout->addWidget(headingLabel(Tr::tr("Type or paste records")), 0, 1, 1, 2);
    layout->addWidget(hintLabel(Tr::tr("They flow as you type, and take the place of the job's input. For "
                                       "records of another shape, guess the fields.")),
                      1, 1, 1, 2);
    layout->addWidget(guess, 2, 1);
    layout->addWidget(done, 2, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
    connect(done, &QPushButton::clicked, this, &RecordPad::closed);
    connect(guess, &QPushButton::clicked, this,
            [this] { session_.editWithData(Tr::tr("guess the fields"), guessAgain); });
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        const QScopedValueRollback guard(typing_, true);
        session_.edit(
            Tr::tr("type records"),
            [this](Job& job) {
                job.source = {.text = text_->toPlainText().toStdString()};
                job.badRecords = BadRecords::Skip; // A line that is half typed must not stop the others.
            },
            "records");
    });
    connect(&session, &Session::jobChanged, this, &RecordPad::showData);
    connect(&session, &Session::runChanged, this, &RecordPad::showData);
    showData();
    text_->moveCursor(QTextCursor::End);
}

void RecordPad::showData() {
    const SharedText& own = session_.job().source.text;
    if (typing_)
        return;
    const QSignalBlocker quiet(text_);
    const QString text = own ? toQString(*own) : firstLines(session_.run()->trace());
    if (text != text_->toPlainText()) // Setting it moves the cursor.
        text_->setPlainText(text);
}

} // namespace shufflescope

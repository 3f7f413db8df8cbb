#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "ui/editors/field_table.h"
#include "ui/editors/stage_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace shufflescope {
namespace {

class InputForm : public StageForm {
public:
    InputForm(Session& session, int fieldsInView)
        : StageForm(session), fields_(new FieldTable(session, fieldsInView)) {
        setMinimumWidth(400);
        format_ = addChoice(Tr::tr("Format"), "format",
                            {Tr::tr("CSV, with quotes"), Tr::tr("Split on a separator"), Tr::tr("Fixed width"),
                             Tr::tr("Regular expression"), Tr::tr("Whole lines")},
                            [this](int index) { chooseFormat(static_cast<Format>(index)); });
        separator_ = addTypedChoice(
            Tr::tr("Separator"), "separator", separatorNames(), [](Job& job, const QString& text) {
                const qsizetype known = separatorNames().indexOf(text);
                job.input.separator =
                    text.isEmpty() ? std::nullopt
                                   : std::optional(known >= 0 ? separators()[known] : text.toStdString());
            });
        pattern_ = addText(Tr::tr("Pattern"), "pattern", [this](const std::string& text) {
            edit(
                Tr::tr("change the pattern"), [&](Job& job) { job.input.pattern = text; }, "pattern");
        });
        encoding_ = addTypedChoice(Tr::tr("Encoding"), "encoding",
                                   {"UTF-8", "Windows-1252", "Big5", "GBK", "Shift_JIS", "UTF-16LE"},
                                   [](Job& job, const QString& text) {
                                       job.source.encoding = text == "UTF-8" ? "" : text.toStdString();
                                   });
        skip_->setRange(-1, 1'000'000);
        skip_->setSpecialValueText(Tr::tr("automatic"));
        skip_->setKeyboardTracking(false);
        form_->addRow(Tr::tr("Lines to skip"), skip_);
        connect(skip_, &QSpinBox::valueChanged, this, [this](int lines) {
            editReading([=](Job& job) {
                job.input.skip = lines < 0 ? std::nullopt : std::optional<std::size_t>(lines);
            });
        });
        decimal_ = addChoice(Tr::tr("Numbers"), "decimal", {Tr::tr("automatic"), "1,234.5", "1.234,5"},
                             [this](int index) {
                                 editReading([=](Job& job) { job.input.decimal = fromIndex<Decimal>(index); });
                             });
        dateOrder_ =
            addChoice(Tr::tr("Dates"), "dateOrder",
                      {Tr::tr("automatic"), Tr::tr("day first"), Tr::tr("month first"), Tr::tr("year first")},
                      [this](int index) {
                          editReading([=](Job& job) { job.input.dateOrder = fromIndex<DateOrder>(index); });
                      });
        form_->addRow(header_);
        connect(header_, &QCheckBox::clicked, this,
                [this](bool on) { editReading([=](Job& job) { job.input.header = on; }); });
        form_->addRow(skipBad_);
        connect(skipBad_, &QCheckBox::clicked, this, [this](bool on) {
            edit(Tr::tr("change how the input is read"),
                 [=](Job& job) { job.badRecords = on ? BadRecords::Skip : BadRecords::Stop; });
        });
        form_->addRow(fields_);
        addButton(Tr::tr("Add field"), [this] { fields_->addField(); });
        addButton(Tr::tr("Remove field"), [this] { fields_->removeField(); });
        addButton(Tr::tr("Guess again"),
                  [this] { session_.editWithData(Tr::tr("guess the fields"), guessAgain); });
        form_->addRow(buttons_);
    }

private:
    static Names separators() { return {",", ";", "\t", "|", " ", oneColumn}; }
    static QStringList separatorNames() {
        return {Tr::tr("comma"), Tr::tr("semicolon"), Tr::tr("tab"),
                Tr::tr("bar"),   Tr::tr("blanks"),    Tr::tr("none")};
    }

    template <class Enum>
    static std::optional<Enum> fromIndex(int index) {
        return index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
    }
    template <class Enum>
    static int toIndex(std::optional<Enum> value) {
        return value ? static_cast<int>(*value) + 1 : 0;
    }

    void editReading(const std::function<void(Job&)>& change) {
        if (!refreshing_)
            session_.editReading(Tr::tr("change how the input is read"), change);
    }

    QComboBox* addTypedChoice(const QString& label, const QString& name, const QStringList& choices,
                              const std::function<void(Job&, const QString&)>& set) {
        QComboBox* box = addChoice(label, name, choices, [](int) {});
        box->setEditable(true);
        box->setCompleter(nullptr);
        connect(box, &QComboBox::textActivated, this,
                [this, set](const QString& text) { editReading([&](Job& job) { set(job, text); }); });
        return box;
    }

    void addButton(const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, act);
        buttons_->addWidget(button);
    }

    void chooseFormat(Format format) {
        const TablePtr table = session_.run()->trace().table;
        if (format != session_.job().input.format)
            edit(Tr::tr("change the format"), [&](Job& job) {
                setFormat(job, format, table && table->rowCount() > 0 ? table->text(RowId(0)) : "");
                // These formats have no header, so it joins the lines that are skipped.
                if (table && table->rowCount() > 0 && !job.input.hasColumns() &&
                    table->layout(0).linesAbove > 0)
                    job.input.skip = table->layout(0).linesAbove;
            });
    }

    void show(const Job& job) override {
        const InputSpec& input = job.input;
        const auto has = [&](Type type) {
            return std::ranges::count(input.fields, type, &FieldSpec::type) > 0;
        };
        format_->setCurrentIndex(static_cast<int>(input.format));
        const Names known = separators();
        const auto found = std::ranges::find(known, input.separator.value_or(""));
        separator_->setCurrentText(found != known.end() ? separatorNames()[found - known.begin()]
                                                        : toQString(input.separator.value_or("")));
        separator_->lineEdit()->setPlaceholderText(Tr::tr("automatic"));
        showText(pattern_, toQString(input.pattern));
        encoding_->setCurrentText(job.source.encoding.empty() ? "UTF-8" : toQString(job.source.encoding));
        skip_->setValue(input.skip ? static_cast<int>(*input.skip) : -1);
        decimal_->setCurrentIndex(toIndex(input.decimal));
        dateOrder_->setCurrentIndex(toIndex(input.dateOrder));
        const TablePtr table = session_.run()->trace().table;
        header_->setChecked(
            input.header.value_or(table && !table->source().files.empty() && !table->layout(0).header.empty()));
        skipBad_->setChecked(job.badRecords == BadRecords::Skip);
        fields_->show(input);
        form_->setRowVisible(separator_, input.hasColumns());
        form_->setRowVisible(header_, input.hasColumns());
        form_->setRowVisible(pattern_, input.format == Format::Regex);
        form_->setRowVisible(encoding_, !job.source.text);
        form_->setRowVisible(decimal_, has(Type::Double) || input.decimal);
        form_->setRowVisible(dateOrder_, has(Type::Date) || input.dateOrder);
        form_->setRowVisible(fields_, input.format != Format::Lines);
        form_->setRowVisible(buttons_, input.format != Format::Lines);
    }

    QComboBox *format_, *separator_, *encoding_, *decimal_, *dateOrder_;
    QLineEdit* pattern_;
    QSpinBox* skip_ = new QSpinBox;
    QCheckBox* header_ = new QCheckBox(Tr::tr("The first row names the columns"));
    QCheckBox* skipBad_ = new QCheckBox(Tr::tr("Skip bad lines instead of stopping"));
    FieldTable* fields_;
    QHBoxLayout* buttons_ = new QHBoxLayout;
};

} // namespace

StageForm* createInputForm(Session& session, int fieldsInView) {
    return new InputForm(session, fieldsInView);
}

} // namespace shufflescope

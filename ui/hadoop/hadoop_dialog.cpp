#include "ui/hadoop/hadoop_dialog.h"

#include "engine/base/text.h"
#include "engine/trace/rules.h"
#include "ui/session/save_path.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTimer>

namespace shufflescope {
namespace {

QString unusedFolder(const Job& job) {
    const QString stem = suggestedStem(job) + "-hadoop";
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = fill("%1-%2", stem, number);
    return path;
}

/// The job's own counters come before those of file systems and the JVM.
QString countersText(hadoop::HadoopCounters counters) {
    std::ranges::stable_partition(counters, [](const auto& counter) {
        return counter.first.startsWith("Map ") || counter.first.startsWith("Reduce ") ||
               counter.first.startsWith("Skipped");
    });
    QStringList lines;
    for (const auto& [name, value] : counters)
        lines += name.leftJustified(50) + grouped(static_cast<std::size_t>(value)).rightJustified(16);
    return lines.join(u'\n');
}

} // namespace

HadoopDialog::HadoopDialog(Trace shown, Purpose purpose, QWidget* window)
    : QDialog(window), shown_(std::move(shown)), purpose_(purpose), input_(new QLineEdit),
      output_(new QLineEdit(unusedFolder(shown_.job))), options_(new QLineEdit),
      start_(new QPushButton(purpose == Purpose::Run ? Tr::tr("Run") : Tr::tr("Verify"))),
      stop_(new QPushButton), progress_(new QProgressBar), verdict_(plainLabel()), result_(new QPlainTextEdit),
      log_(new QPlainTextEdit) {
    setWindowTitle(purpose == Purpose::Run ? Tr::tr("Run on Hadoop") : Tr::tr("Verify on Hadoop"));
    input_->setPlaceholderText(Tr::tr("the job's own, or a path or URI such as hdfs:///data"));
    options_->setPlaceholderText("mapreduce.job.queuename=default");
    verdict_->setObjectName("hadoopVerdict");
    result_->setObjectName("hadoopResult");
    verdict_->setFont(uiFont(14, QFont::DemiBold));
    verdict_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    log_->setMaximumBlockCount(5000);
    log_->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* tabs = new QTabWidget;
    for (const auto& [view, title] : {std::pair(result_, Tr::tr("Result")), {log_, Tr::tr("Hadoop's log")}}) {
        view->setReadOnly(true);
        view->setFont(codeFont(12));
        view->setAccessibleName(title);
        tabs->addTab(view, title);
    }
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Input"), input_);
    form->addRow(Tr::tr("New output folder or URI"), output_);
    form->addRow(Tr::tr("-D options"), options_);
    form->setRowVisible(input_, purpose == Purpose::Run);
    form->setRowVisible(output_, purpose == Purpose::Run);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(progress_, 1);
    buttons->addStretch();
    buttons->addWidget(start_);
    buttons->addWidget(stop_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(verdict_);
    layout->addWidget(tabs, 1);
    layout->addLayout(buttons);

    auto* poll = new QTimer(this);
    poll->start(150);
    connect(poll, &QTimer::timeout, this, &HadoopDialog::showBusy);
    connect(start_, &QPushButton::clicked, this, &HadoopDialog::start);
    connect(stop_, &QPushButton::clicked, this, [this] { work_.busy() ? work_.cancel() : reject(); });
    connect(&work_, &Background::busyChanged, this, &HadoopDialog::showBusy);
    connect(&work_, &Background::cancelled, this, [this] { conclude(Tr::tr("Cancelled."), {}, false); });
    connect(&work_, &Background::failed, this,
            [this](const Error& error) { conclude(Tr::tr("It did not finish."), error.message(), false); });
    showBusy();
    resize(QSize(760, 460).boundedTo(window->size()));
}

void HadoopDialog::reject() {
    work_.abandon();
    hide();
    // Hadoop can take seconds to stop, and the window does not wait for that.
    work_.start([this](Progress&) { return [this] { deleteLater(); }; });
}

void HadoopDialog::start() {
    result_->clear();
    log_->clear();
    const Log log = [this](const QString& line) {
        QMetaObject::invokeMethod(log_, [view = log_, line] { view->appendPlainText(line); });
    };
    purpose_ == Purpose::Run ? run(log) : verify(log);
}

QStringList HadoopDialog::options() const {
    // They may be typed as on a command line.
    QStringList words =
        QProcess::splitCommand(options_->text()).replaceInStrings(QRegularExpression("^-D"), {});
    words.removeAll(QString());
    return words;
}

void HadoopDialog::run(const Log& log) {
    const QString input = input_->text().trimmed();
    const hadoop::Submission submission{input.isEmpty() ? QStringList() : QStringList{input},
                                        output_->text().trimmed(), options()};
    work_.start([=, this, job = shown_.job, shown = shown_](Progress& progress) {
        const QString counters =
            countersText(submit(hadoop::projectOf(job, shown, progress), job, submission, log, progress));
        return [=, this] {
            conclude(fill(Tr::tr("Hadoop wrote %1"), submission.output), counters, true);
            if (!output_->isModified())
                output_->setText(unusedFolder(job));
        };
    });
}

void HadoopDialog::verify(const Log& log) {
    work_.start([this, log, options = options(), job = shown_.job](Progress& progress) {
        // The files are read again, as Hadoop will read them: they may have changed.
        return [this, result = hadoop::verify(runJob(job, progress), options, log, progress)] {
            conclude(result.sentences.front(),
                     result.identical ? countersText(result.counters) : result.sentences.mid(1).join("\n\n"),
                     result.identical);
        };
    });
}

void HadoopDialog::showBusy() {
    start_->setEnabled(!work_.busy() && !output_->text().trimmed().isEmpty());
    stop_->setText(work_.busy() ? Tr::tr("Cancel") : Tr::tr("Close"));
    progress_->setVisible(work_.busy());
    if (const Progress* progress = work_.progress()) {
        verdict_->setText(activityText(progress->activity()) + u'…');
        setTextColour(verdict_, theme().muted);
        progress_->setValue(static_cast<int>(100 * progress->fraction()));
    }
}

void HadoopDialog::conclude(const QString& verdict, const QString& details, bool good) {
    verdict_->setText((good ? "✓ " : "✕ ") + verdict);
    setTextColour(verdict_, good ? theme().good : theme().bad);
    result_->setPlainText(details);
}

} // namespace shufflescope

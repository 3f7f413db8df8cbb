#include "ui/window/render.h"

#include "engine/base/text.h"
#include "engine/output/export.h"
#include "engine/trace/narration.h"
#include "ui/flow/scene.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace shufflescope {
namespace {

constexpr QSize page(1366, 640);
constexpr int sentenceHeight = 76;
constexpr std::size_t mostPages = 2000;

void paintPage(QPainter& painter, const Run& run, StepIndex step) {
    const QSizeF flowSize(page.width(), page.height() - sentenceHeight);
    ScrollOffsets offsets;
    if (const auto focus = Selection::ofStep(run, step); focus && step < run.timeline.last())
        scrollToShow(run, flowSize, *focus, offsets);
    const FlowLayout layout(run, flowSize, offsets);
    const Theme& theme = lightTheme();
    paintFlow(painter, {run, run.trace.job, layout, theme, step});
    const QRectF strip(0, flowSize.height(), page.width(), sentenceHeight);
    const bool failed = run.trace.failure && step == run.timeline.last();
    painter.fillRect(strip, theme.surface);
    painter.setFont(uiFont(19, QFont::Medium));
    painter.setPen(failed ? theme.bad : theme.text);
    painter.drawText(strip.adjusted(20, 0, -20, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     failed ? run.trace.failure->error.cause() : narrate(run.trace, run.timeline.at(step)));
}

void paintPdf(QIODevice& out, const Run& run, Range steps) {
    if (steps.size() > mostPages)
        throw Error(fill(
            Tr::tr(
                "This job has %1 steps, and a PDF can have %2 pages. Use a smaller input, or choose one step."),
            grouped(steps.size()), grouped(mostPages)));
    QPdfWriter pdf(&out);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(page) * 0.75, QPageSize::Point));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (std::size_t step = steps.begin; step < steps.end; ++step) {
        if (step > steps.begin)
            pdf.newPage();
        paintPage(painter, run, StepIndex(step));
    }
}

} // namespace

void renderFlow(const Run& run, std::optional<StepIndex> step, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const StepIndex shown(std::min<std::size_t>(step.value_or(run.timeline.last()), run.timeline.last()));
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    if (suffix == "pdf") {
        paintPdf(out, run, {step ? shown : std::min<std::size_t>(1, shown), shown + 1});
    } else if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setSize(page);
        svg.setViewBox(QRect({}, page));
        QPainter painter(&svg);
        paintPage(painter, run, shown);
    } else if (suffix == "png") {
        QImage image(page * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        paintPage(painter, run, shown);
        painter.end();
        image.save(&out, "PNG");
    } else {
        throw Error(Tr::tr("The name must end in .png, .svg or .pdf."), {.file = path});
    }
    protectInputs(run.trace.job, path);
    writeFile(path, [&](const Sink& sink) {
        sink({out.data().constData(), static_cast<std::size_t>(out.size())});
    });
}

} // namespace shufflescope

#include "engine/input/guessing/guess_types.h"

#include "engine/base/parallel.h"
#include "engine/input/guessing/type_evidence.h"
#include "engine/input/parsing/framing.h"

#include <algorithm>

namespace shufflescope {

std::vector<ColumnFacts> guessTypes(const Source& source, const ReadPlan& plan, InputSpec& input,
                                    Progress& progress) {
    const Splitter splitter(plan.dialect);
    for (FieldSpec& field : input.fields)
        field.type = Type::Text;
    const std::vector<Spelling> spellings(input.fields.size(), {input.decimal, input.dateOrder});
    std::vector<TypeEvidence> evidence(spellings.begin(), spellings.end());
    std::mutex mutex;
    for (std::size_t file = 0; file < source.files.size(); ++file) {
        const FileLayout& layout = plan.files[file];
        const std::string_view text = source.text(source.files[file].text).substr(0, layout.dataEnd);
        const std::vector<Chunk> chunks = cutIntoChunks(text, layout.dataBegin, splitter, progress);
        if (chunks.empty())
            continue;
        const RowParser fileParser(input, splitter, layout, source.files[file], spellings);
        forEach(chunks.size(), progress, [&](std::size_t index) {
            std::unique_lock lock(mutex);
            std::vector<TypeEvidence> found = evidence;
            lock.unlock();
            if (std::ranges::all_of(found, &TypeEvidence::isText))
                return;
            RowParser parser = fileParser;
            std::vector<Value> cells(found.size());
            Framer framer = rowsOf(text, chunks[index].bytes, splitter);
            for (Frame frame; framer.next(frame);)
                if (parser.parse(frame.text, input.format != Format::Fixed, cells.data()))
                    for (std::size_t field = 0; field < found.size(); ++field)
                        if (!found[field].isText())
                            found[field].add(cells[field].text());
            lock.lock();
            for (std::size_t field = 0; field < found.size(); ++field)
                evidence[field].merge(found[field]);
        });
    }
    std::vector<ColumnFacts> facts;
    for (std::size_t field = 0; field < evidence.size(); ++field) {
        input.fields[field].type = evidence[field].type();
        facts.push_back(evidence[field].facts());
    }
    return facts;
}

void keepCellsApart(const Source& source, const ReadPlan& plan, const std::vector<Distinct>& distinct,
                    InputSpec& input, std::vector<ColumnFacts>& facts, Progress& progress) {
    std::vector<std::size_t> suspects;
    InputSpec pairs = input;
    pairs.fields.clear();
    for (std::size_t field = 0; field < facts.size(); ++field) {
        if (!facts[field].mayMerge || *facts[field].mayMerge > distinct[field])
            continue;
        suspects.push_back(field);
        pairs.fields.insert(pairs.fields.end(), 2, input.fields[field]);
        pairs.fields.back().type = Type::Text;
    }
    if (suspects.empty())
        return;
    const Table table(std::make_shared<const Source>(source), pairs, plan, progress);
    forEach(suspects.size(), progress, [&](std::size_t i) {
        if (!mergesCells(table, 2 * i, 2 * i + 1, distinct[suspects[i]], progress))
            return;
        facts[suspects[i]] = {.orderType = std::exchange(input.fields[suspects[i]].type, Type::Text)};
    });
}

} // namespace shufflescope

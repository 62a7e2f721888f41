#include "core/engines/rules/sets/judge.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <numeric>

namespace lw::rules {

std::vector<quint32> rowsUpTo(std::size_t count) {
    std::vector<quint32> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Judgements Judge::inBatches(std::span<const quint32> rows,
                            const std::function<void(std::vector<quint32>, Judgements&)>& judge) const {
    std::vector<Judgements> batches((rows.size() + lanesAtOnce - 1) / lanesAtOnce);
    std::mutex counting;
    std::size_t hits = 0;
    std::size_t furthest = 0;
    std::atomic<std::size_t> lastNeeded = rows.size();
    constexpr std::size_t worthThreads = 8;
    const Progress threads(batches.size() < worthThreads ? 1 : m_evaluator.progress().threads());
    parallelFor(rows.size(), lanesAtOnce, threads, [&](const Chunk& chunk) {
        m_evaluator.progress().checkpoint();
        if (chunk.begin > lastNeeded) {
            return;
        }
        Judgements& batch = batches[chunk.begin / lanesAtOnce];
        judge({rows.begin() + std::ptrdiff_t(chunk.begin), rows.begin() + std::ptrdiff_t(chunk.end)}, batch);
        const std::scoped_lock lock(counting);
        furthest = std::max(furthest, chunk.begin);
        hits += batch.hits.size();
        if (hits > m_mostHits) {
            lastNeeded = std::min<std::size_t>(lastNeeded, furthest);
        }
    });
    Judgements all;
    for (std::size_t at = 0; at < batches.size() && all.hits.size() <= m_mostHits; ++at) {
        std::ranges::move(batches[at].hits, std::back_inserter(all.hits));
        std::ranges::copy(batches[at].waiting, std::back_inserter(all.waiting));
        all.checked += batches[at].checked;
        all.skipped += batches[at].skipped;
    }
    return all;
}

Judgements Judge::everything() const {
    if (m_sets.leading.empty()) {
        return whole();
    }
    return m_sets.root->isOver(Expression::Fold::Each)
               ? groups()
               : leadingRows(rowsUpTo(m_evaluator.rowsOf(m_sets.root->variable).size()), qInf());
}

Judgements Judge::leadingRows(std::span<const quint32> rows, double finalUpTo) const {
    return inBatches(
        rows, [&](std::vector<quint32> batch, Judgements& into) { judgeBatch(std::move(batch), finalUpTo, into); });
}

void Judge::judgeBatch(std::vector<quint32> rows, double finalUpTo, Judgements& into) const {
    const Expression& root = *m_sets.root;
    const std::span<const double> times = m_evaluator.rowsOf(root.variable).times();
    const auto waits = [&](quint32 row) {
        const bool mustWait = !times.empty() && times[row] > finalUpTo;
        if (mustWait) {
            into.waiting.push_back(row);
        }
        return mustWait;
    };
    Frame frame(root.variable, std::move(rows));
    if (!root[0].isConstant() || !root[0].constant.truth()) {
        const Lanes isMember = m_evaluator.valuesOf(root[0], frame);
        for (std::size_t lane = 0; lane < frame.size && root[0].hasOver; ++lane) {
            if (const Doubt doubt = isMember.doubts[lane];
                doubt != noDoubt && !waits(frame.rowsOf(root.variable)[lane])) {
                into.skipped += doubt == stillOpen ? 1 : 0;
            }
        }
        frame = Frame(frame, lanesWhere(frame.size, [&](quint32 lane) { return isMember.is(lane, true); }));
    }
    const Lanes holds = m_evaluator.valuesOf(root[1], frame);
    const Lanes hasGaps = m_sets.gaps ? m_evaluator.valuesOf(*m_sets.gaps, frame) : Lanes();
    std::vector<quint32> failed;
    for (quint32 lane = 0; lane < frame.size; ++lane) {
        const Doubt doubt = holds.doubts[lane];
        if (holds.is(lane, false)) {
            failed.push_back(lane);
            ++into.checked;
        } else if (doubt == noDoubt) {
            ++(m_sets.gaps && hasGaps.is(lane, true) ? into.skipped : into.checked);
        } else if (!waits(frame.rowsOf(root.variable)[lane])) {
            // An unreadable value is a finding of the screen's.
            ++(doubt == unreadableIn(root.variable) ? into.checked : into.skipped);
        }
    }
    addBindings(Frame(frame, failed), 1, into.hits);
}

bool Judge::isAnyPartnered() const {
    const std::vector<quint32> rows = membersOf(*m_sets.root);
    for (std::size_t begin = 0; begin < rows.size(); begin += lanesAtOnce) {
        const auto batch = std::span(rows).subspan(begin, std::min<std::size_t>(lanesAtOnce, rows.size() - begin));
        Frame frame(m_sets.root->variable, {batch.begin(), batch.end()});
        const Lanes hasOne = m_evaluator.valuesOf(*m_sets.hasPartner, frame);
        if (!lanesWhere(frame.size, [&](quint32 lane) { return hasOne.is(lane, true); }).empty()) {
            return true;
        }
    }
    return false;
}

/// Adds a hit for each way to bind the remaining leading variables so that the rule is false, as it is in each lane.
void Judge::addBindings(const Frame& frame, std::size_t level, std::vector<Hit>& hits) const {
    if (level == m_sets.leading.size()) {
        for (std::size_t lane = 0; lane < frame.size && hits.size() <= m_mostHits; ++lane) {
            Hit& hit = hits.emplace_back();
            for (const Expression* over : m_sets.leading) {
                hit.rows.push_back({over->variable, frame.rowsOf(over->variable)[lane]});
            }
        }
        return;
    }
    const Expression& over = *m_sets.leading[level];
    // A few lanes at a time, as each may have any number of partners.
    constexpr std::size_t atOnce = 64;
    for (std::size_t begin = 0; begin < frame.size && hits.size() <= m_mostHits; begin += atOnce) {
        Frame part(frame, lanesWhere(frame.size, [&](quint32 lane) { return lane >= begin && lane < begin + atOnce; }));
        std::vector<quint32> lanes;
        std::vector<quint32> rows;
        m_evaluator.visitMatches(m_sets.searchOf(over), part, [&](quint32 lane, quint32 row) {
            lanes.push_back(lane);
            rows.push_back(row);
            return over.isOver(Expression::Fold::Previous) || lanes.size() > m_mostHits;
        });
        Frame pairs(part, lanes);
        pairs.bind(over.variable, std::move(rows));
        addBindings(pairs, level + 1, hits);
    }
}

std::vector<quint32> Judge::membersOf(const Expression& over) const {
    std::vector<quint32> all = rowsUpTo(m_evaluator.rowsOf(over.variable).size());
    if (over[0].isConstant() && over[0].constant.truth()) {
        return all;
    }
    const auto select = [&](std::vector<quint32> rows, Judgements& into) {
        Frame frame(over.variable, std::move(rows));
        const Lanes isMember = m_evaluator.valuesOf(over[0], frame);
        for (const quint32 lane : lanesWhere(frame.size, [&](quint32 each) { return isMember.is(each, true); })) {
            into.waiting.push_back(frame.rowsOf(over.variable)[lane]);
        }
    };
    return inBatches(all, select).waiting;
}

Judgements Judge::groups() const {
    const Expression& root = *m_sets.root;
    const std::vector<quint32> members = membersOf(root);
    Way way;
    for (const Expression* key : std::span(root.operands).subspan(2)) {
        way.keys.push_back({key, key});
    }
    const auto indexed = m_evaluator.indexRows(root.variable, nullptr, way, &members);
    const RowIndex& index = *indexed->rows;
    const auto judge = [&](std::vector<quint32> buckets, Judgements& into) {
        std::erase_if(buckets,
                      [&](quint32 bucket) { return index.rangeOf(bucket).begin == index.rangeOf(bucket).end; });
        Frame frame(root.variable, mapped<std::vector<quint32>>(buckets, [&](quint32 bucket) {
                        return index.rows()[index.rangeOf(bucket).begin];
                    }));
        const Lanes holds = m_evaluator.valuesOf(root[1], frame);
        for (std::size_t lane = 0; lane < frame.size; ++lane) {
            const auto [begin, end] = index.rangeOf(buckets[lane]);
            (holds.doubts[lane] == noDoubt ? into.checked : into.skipped) += end - begin;
            if (holds.is(lane, false)) {
                Hit& hit = into.hits.emplace_back(Hit{.group = keysOf(index.rows()[begin]), .groupSize = end - begin});
                for (const quint32 row :
                     index.rows().subspan(begin, std::min<std::size_t>(end - begin, mostRecordsOfGroup))) {
                    hit.rows.push_back({root.variable, row});
                }
            }
        }
    };
    Judgements all = inBatches(rowsUpTo(index.bucketCount()), judge);
    all.skipped += qint64(members.size() - index.rows().size());
    return all;
}

QString Judge::keysOf(quint32 row) const {
    const Expression& root = *m_sets.root;
    QStringList parts;
    for (std::size_t at = 2; at < root.operands.size(); ++at) {
        const Expression& key = root[at].op == Expression::Op::Key ? root[at][0] : root[at];
        const Syntax& written = m_sets.variable(root.variable).declaration->operands[at];
        Frame frame(root.variable, {row});
        const Value value = m_evaluator.valuesOf(key, frame).values[0];
        parts << (written.kind == Syntax::Kind::Text ? written.text : m_library.spellingOf(written)) + " = " +
                     textOf(key.type, value);
    }
    return parts.join(", ");
}

/// A rule without leading variables has one finding at most. The records that count as checked are its first set's.
Judgements Judge::whole() const {
    const Expression& root = *m_sets.root;
    qint64 count = 0;
    if (root.isOver(Expression::Fold::Exists)) {
        count = std::ssize(membersOf(root));
        if (count == 0) {
            return {};
        }
    } else {
        count = m_evaluator.rowsOf(0).size();
    }
    Frame alone;
    const Lanes holds = m_evaluator.valuesOf(root, alone);
    if (holds.doubts[0] != noDoubt) {
        return {.skipped = count};
    }
    return {.hits = std::vector<Hit>(holds.is(0, false) ? 1 : 0, Hit{.group = aggregatesOfWhole()}), .checked = count};
}

QString Judge::aggregatesOfWhole() const {
    QStringList parts;
    for (const Search& search : m_sets.searches) {
        const Expression& over = *search.over;
        if (Frame alone; over.type == numberType && over.variables == 0) {
            const Lanes value = m_evaluator.valuesOf(over, alone);
            // The least and the greatest of dates are dates.
            const bool isDate = (over.isOver(Expression::Fold::Min) || over.isOver(Expression::Fold::Max)) &&
                                over[1].op == Expression::Op::ToNumber && over[1][0].isNamedField() &&
                                m_evaluator.columnOf(over[1][0]).type() == ColumnType::Time;
            if (value.doubts[0] == noDoubt) {
                parts << m_library.spellingOf(*m_sets.variable(over.variable).declaration) + " = " +
                             (isDate ? formatTimestamp(qint64(value.values[0].number()))
                                     : textOf(numberType, value.values[0]));
            }
        }
    }
    return parts.join(", ");
}

Judgements Judge::screened(const Screen& screen, std::span<const quint32> rows) const {
    const Doubt unreadable = unreadableIn(screen.variable);
    return inBatches(rows, [&](std::vector<quint32> batch, Judgements& into) {
        Frame frame(screen.variable, std::move(batch));
        std::vector<const Expression*> faults(frame.size);
        for (const Expression* reading : screen.readings) {
            const Lanes values = m_evaluator.valuesOf(*reading, frame);
            for (const quint32 lane :
                 lanesWhere(frame.size, [&](quint32 each) { return values.doubts[each] == unreadable; })) {
                faults[lane] = reading;
            }
        }
        const auto lanes = lanesWhere(frame.size, [&](quint32 lane) { return faults[lane] != nullptr; });
        Frame suspects(frame, lanes);
        const Lanes matters = m_evaluator.valuesOf(*screen.test, suspects);
        for (std::size_t at = 0; at < lanes.size(); ++at) {
            if (const quint32 row = suspects.rowsOf(screen.variable)[at]; matters.doubts[at] == unreadable) {
                into.hits.push_back({.rows = {{screen.variable, row}},
                                     .unreadable = sentenceOn(*faults[lanes[at]], screen.variable, row)});
            }
        }
    });
}

QString Judge::sentenceOn(const Expression& reading, int variable, quint32 row) const {
    constexpr qsizetype longest = 80;
    const Expression& text = reading[0];
    Frame frame(variable, {row});
    const QString value = toQString(m_evaluator.valuesOf(text, frame).values[0].text()).left(longest);
    if (!text.isNamedField()) {
        return Tr::tr("The rule needs a number or a date, and gets \"%1\".").arg(value);
    }
    const QString field = toQString(text[1].constant.text());
    const bool isDate = reading.builtin || m_evaluator.columnOf(text).type() == ColumnType::Time ||
                        (reading.label == Expression::asTimeLabel && m_evaluator.columnOf(text).mayHoldTimes());
    return (isDate ? Tr::tr("The field \"%1\" holds \"%2\", which is not a date.")
                   : Tr::tr("The field \"%1\" holds \"%2\", which is not a number."))
        .arg(field, value);
}

Finding Judge::findingOf(const Hit& hit) const {
    Finding finding{.group = hit.group, .groupSize = hit.groupSize, .unreadable = hit.unreadable};
    for (const auto& [variable, row] : hit.rows) {
        finding.records.push_back({int(m_plan.variables.indexOf(m_sets.variable(variable).shownName())),
                                   m_evaluator.rowsOf(variable).record(row)});
    }
    if (!finding.records.empty()) {
        const Record& first = *finding.records.front().record;
        finding.began = {.time = first.time, .line = first.line};
        finding.seenAfter.record = first.number;
    }
    return finding;
}

} // namespace lw::rules

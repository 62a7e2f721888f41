#include "core/analyses/requirements/coverage/coverage_rows.h"

namespace lw::analyses {
namespace {

enum class CoverageColumn : quint8 { State, Place, Id, Title, Links, Reason };
constexpr int ownCoverageColumns = int(CoverageColumn::Reason) + 1;
constexpr std::array marksOfStates{Mark::Accepted, Mark::Suspect, Mark::Open, Mark::None};

} // namespace

CoverageRows::CoverageRows(SharedCoverage coverage, Level level, std::optional<CoverageState> only)
    : m_coverage(std::move(coverage)), m_level(level),
      m_listed(std::make_shared<const std::vector<requirements::ItemIndex>>(only ? m_coverage->membersIn(level, *only)
                                                                                 : m_coverage->sets()->members(level))),
      m_items(m_coverage->review()->items()) {}

CoverageRows::CoverageRows(const CoverageRows& earlier, SharedCoverage coverage)
    : m_coverage(std::move(coverage)), m_level(earlier.m_level), m_listed(earlier.m_listed), m_items(earlier.m_items) {}

QList<lists::Column> CoverageRows::columns() const {
    using enum lists::Column::Kind;
    QList<lists::Column> all{
        {"state", Tr::tr("State"), Mark},
        {"outline", Tr::tr("Section"), Short, Tr::tr("The headings above the requirement."),
         !m_coverage->sets()->hasSections()},
        {"requirement", Tr::tr("Requirement")},
        {"title", Tr::tr("Title"), Long},
        {"links", Tr::tr("Linked to"), Short, Tr::tr("The items of the other set that have a covering link to it."),
         true},
        {"reason", Tr::tr("Reason"), Long, Tr::tr("Why the requirement is suspect or excused."), true}};
    for (const CoverageState state : coverageStates) {
        all.first().choices.append({keyOf(state), labelOf(state, m_level)});
    }
    m_items.appendAsFields(all);
    return all;
}

QVariant CoverageRows::cell(qsizetype row, int column) const {
    if (column >= ownCoverageColumns) {
        return joinedValues(row, column);
    }
    const requirements::ItemIndex item = at(row);
    switch (CoverageColumn(column)) {
    case CoverageColumn::State:
        return labelOf(m_coverage->stateOf(item), m_level);
    case CoverageColumn::Place:
        return m_coverage->items()[item].field(requirements::ownFields::section);
    case CoverageColumn::Id:
        return m_coverage->items().label(item);
    case CoverageColumn::Title:
        return m_coverage->items()[item].title();
    case CoverageColumn::Links:
        return joinedValues(row, column);
    default:
        return m_coverage->reasonsFor(item).join(u' ');
    }
}

Mark CoverageRows::mark(qsizetype row) const {
    return marksOfStates.at(std::size_t(m_coverage->stateOf(at(row))));
}

Remark CoverageRows::remark(qsizetype row) const {
    const CoverageState state = m_coverage->stateOf(at(row));
    return {.tag = labelOf(state, m_level),
            .note = state == CoverageState::Excused ? m_coverage->excuseOf(at(row))->entry->judgement.note : QString()};
}

QString CoverageRows::nameOf(Mark mark) const {
    const auto* found = std::ranges::find(marksOfStates, mark);
    return found == marksOfStates.end() ? markLabel(mark)
                                        : labelOf(CoverageState(found - marksOfStates.begin()), m_level);
}

Rows::Reader CoverageRows::reader(int column) const {
    if (column >= ownCoverageColumns) {
        return [this, read = m_items.reader(column - ownCoverageColumns)](qsizetype row, const Visit& visit) {
            read(qsizetype(at(row)), visit);
        };
    }
    if (column == int(CoverageColumn::State)) {
        const QStringList names =
            mapped(coverageStates, [this](CoverageState state) { return labelOf(state, m_level); });
        return [this, names](qsizetype row, const Visit& visit) {
            visit(QStringView(names[qsizetype(m_coverage->stateOf(at(row)))]));
        };
    }
    if (column == int(CoverageColumn::Links)) {
        return [this](qsizetype row, const Visit& visit) {
            for (const CoverageState state : {CoverageState::Suspect, CoverageState::Covered}) {
                std::ranges::for_each(m_coverage->linkedTo(at(row), state),
                                      [&](const QString& label) { visit(QStringView(label)); });
            }
        };
    }
    return Rows::reader(column);
}

Rows::Reader CoverageRows::wordReader() const {
    return [this, own = m_items.wordReader(), links = reader(int(CoverageColumn::Links))](qsizetype row,
                                                                                          const Visit& visit) {
        own(qsizetype(at(row)), visit);
        links(row, visit);
    };
}

QString wholeTextOf(const requirements::Item& item) {
    return (item.name + u'\n' + item.text).trimmed();
}

} // namespace lw::analyses

#include "app/service/answers.h"

#include "app/service/configuration.h"
#include "app/service/failure.h"

#include <QJsonDocument>

#include <charconv>

namespace lw::service {
namespace {

// A page has tens of thousands of entries of one shape, so they are written without building a document.

void appendString(QByteArray& json, const QString& text) {
    json += '"';
    const auto isPlain = [](QChar sign) { return sign >= u' ' && sign <= u'~' && sign != u'"' && sign != u'\\'; };
    if (std::ranges::all_of(text, isPlain)) {
        json.resize(json.size() + text.size());
        std::ranges::transform(text, json.end() - text.size(), &QChar::toLatin1);
        json += '"';
        return;
    }
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\') {
            json += '\\';
            json += byte;
        } else if (uchar(byte) < ' ') {
            json += "\\u00" + QByteArray(1, byte).toHex();
        } else {
            json += byte;
        }
    }
    json += '"';
}

void appendDependency(QByteArray& json, const Model& model, const Dependency& dependency) {
    json += R"({"fromid":)";
    appendString(json, model.idOf(dependency.pair.from));
    json += R"(,"toid":)";
    appendString(json, model.idOf(dependency.pair.to));
    json += R"(,"dependency_score":)";
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), dependency.pair.score.ranking).ptr;
    json.append(digits.data(), end - digits.data());
    json += dependency.isAccepted ? R"(,"status":"accepted")" : R"(,"status":"proposed")";
    json += R"(,"dependency_type":"similar","description":["Similarity-UPC"]})";
}

} // namespace

QByteArray toJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray toJson(const Model& model, const Dependency& dependency) {
    QByteArray json;
    appendDependency(json, model, dependency);
    return json;
}

QByteArray toJson(const Model& model, std::span<const Dependency> dependencies) {
    constexpr qsizetype usualBytes = 180;
    QByteArray json = "[";
    json.reserve(usualBytes * std::ssize(dependencies));
    for (const Dependency& dependency : dependencies) {
        if (json.size() > 1) {
            json += ',';
        }
        appendDependency(json, model, dependency);
    }
    json += ']';
    return json;
}

Pages::Pages(const Model& model, int pageSize, int mostDependencies, Store store)
    : m_model(model), m_pageSize(pageSize), m_most(mostDependencies), m_store(std::move(store)) {}

void Pages::useOnePage() {
    m_pageSize = largestPage;
}

void Pages::add(const Dependency& dependency) {
    if (++m_count > m_most) {
        throw Failure(Code::BadRequest,
                      QStringLiteral("The answer has more than %1 dependencies (max_dependencies_job). "
                                     "Raise the threshold, or give maxNumber.")
                          .arg(m_most));
    }
    if (m_page.size() == m_pageSize) {
        storePage();
    }
    m_page.push_back(dependency);
}

void Pages::finish() {
    storePage();
}

void Pages::storePage() {
    m_store(R"({"status":200,"dependencies":)" + toJson(m_model, m_page) + '}');
    m_page.clear();
}

} // namespace lw::service

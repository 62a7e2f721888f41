#include "app/service/http_exchange.h"

#include "app/service/log.h"
#include "app/service/openapi.h"
#include "app/service/routes.h"

#include <QJsonDocument>

namespace lw::service {
namespace {

qint64 declaredLength(const httplib::Request& request) {
    const QByteArray text = QByteArray::fromStdString(request.get_header_value("Content-Length"));
    bool isNumber = false;
    const qint64 length = text.toLongLong(&isNumber);
    return text.isEmpty() || (isNumber && length >= 0) ? length : std::numeric_limits<qint64>::max();
}

bool isDescription(const httplib::Request& request) {
    return (request.method == "GET" || request.method == "HEAD") &&
           (request.path == "/" || request.path == "/openapi.json");
}

Failure bodyTooLarge(const Service& service) {
    return {Code::TooLarge, QStringLiteral("The body is larger than the limit of %1 MiB (max_body_megabytes).")
                                .arg(service.configuration.mostBodyBytes / limits::mebibyte)};
}

/// Null for the description. Throws Failure.
const Route* admittedRoute(const Service& service, const httplib::Request& request, httplib::Response& response) {
    Caller caller{.localAddress = QString::fromStdString(request.local_addr)};
    for (const auto& [name, value] : request.headers) {
        caller.headers.insert(QByteArray::fromStdString(name).toLower(), QByteArray::fromStdString(value));
    }
    service.guards.admit(caller, isDescription(request) ? Guards::Target::Description : Guards::Target::Route);
    if (isDescription(request)) {
        return nullptr;
    }
    const QString path = QString::fromStdString(request.path);
    const QString name = path.startsWith(routePrefix) ? path.mid(routePrefix.size()) : QString();
    const auto route = std::ranges::find(routes(), name, [](const Route& row) { return QLatin1String(row.name); });
    if (route == routes().end()) {
        throw Failure(Code::NotFound,
                      QStringLiteral("There is no route %1. The page at / lists them.").arg(quoted(path)));
    }
    if (request.method != route->method) {
        response.set_header("Allow", route->method);
        throw Failure(Code::WrongMethod, QStringLiteral("%1 takes the method %2.").arg(route->name, route->method));
    }
    if (declaredLength(request) > service.configuration.mostBodyBytes) {
        throw bodyTooLarge(service);
    }
    return &*route;
}

/// Reads a body into a request, counting the bytes as they are after any decompression.
class BodyReading {
public:
    BodyReading(Service& service, Request& request) : m_service(service), m_request(request) {}

    void read(const httplib::ContentReader& reader, bool isForm, qint64 declared) {
        // All at once, so that uploads do not each get a part and all fail.
        m_request.bytes = m_service.bodyBytes.take(declared);
        const auto begin = [this](const httplib::MultipartFormData& part) { return beginPart(part); };
        const auto take = [this](const char* data, std::size_t size) { return append({data, qsizetype(size)}); };
        if (!m_request.isMultipart) {
            m_parts.push_back({.isContent = !isForm});
        }
        if (!(m_request.isMultipart ? reader(begin, take) : reader(take))) {
            throw m_failure.value_or(Failure(Code::BadRequest, "The body is cut short, or not what its headers say."));
        }
        for (Part& part : m_parts) {
            if (part.isContent && m_request.content) {
                throw Failure(Code::BadRequest, "There are several parts \"file\". Send one.");
            }
            if (part.isContent) {
                m_request.content = std::move(part.bytes);
            } else if (m_request.isMultipart) {
                m_request.add(part.name, part.bytes);
            } else {
                m_request.addEncoded(part.bytes);
            }
        }
    }

private:
    struct Part {
        QByteArray name;
        bool isContent = false;
        QByteArray bytes;
    };

    bool beginPart(const httplib::MultipartFormData& part) {
        m_parts.push_back({.name = QByteArray::fromStdString(part.name), .isContent = part.name == "file"});
        m_formBytes += qint64(sizeof(Part) + part.name.size());
        return append({});
    }

    bool append(QByteArrayView piece) {
        m_failure = endingOf([&] {
            m_bytes += piece.size();
            m_formBytes += m_parts.back().isContent ? 0 : piece.size();
            if (m_bytes > m_service.configuration.mostBodyBytes) {
                throw bodyTooLarge(m_service);
            }
            if (m_formBytes > limits::requestFormBytes) {
                throw Failure(Code::TooLarge,
                              "The form's fields, but for \"file\", are larger than the limit of 4 MiB.");
            }
            m_request.bytes->growTo(m_bytes);
            m_parts.back().bytes.append(piece);
        });
        return !m_failure;
    }

    Service& m_service;
    Request& m_request;
    std::vector<Part> m_parts;
    qint64 m_bytes = 0;
    qint64 m_formBytes = 0;
    Ending m_failure;
};

Request requestFor(const Route& route, Service& service, const httplib::Request& http,
                   const httplib::ContentReader* reader) {
    Request request;
    request.isMultipart = http.is_multipart_form_data();
    if (reader) {
        // Where a route takes JSON, that is what a body is: curl calls whatever it sends a form.
        const bool isForm = route.body == BodyKind::None &&
                            http.get_header_value("Content-Type").starts_with("application/x-www-form-urlencoded");
        BodyReading(service, request).read(*reader, isForm, declaredLength(http));
    }
    // The library's own parameters lose what precedes a second "=" in a value.
    if (const std::size_t mark = http.target.find('?'); mark != std::string::npos) {
        request.addEncoded(QByteArray::fromStdString(http.target.substr(mark + 1)));
    }
    return request;
}

void send(const httplib::Request& request, httplib::Response& response, Code code, const QByteArray& body,
          const char* type = "application/json") {
    // The library would send a part of a page that is consumed whole, and take seconds to compress one. It has no
    // switch for either, and its request is no constant.
    auto& asked = const_cast<httplib::Request&>(request);
    asked.ranges.clear();
    asked.headers.erase("Accept-Encoding");

    response.status = int(code);
    response.set_content(body.constData(), std::size_t(body.size()), type);
    response.set_header("Cache-Control", "no-store");
    response.set_header("X-Content-Type-Options", "nosniff");
    response.set_header("Content-Security-Policy",
                        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
}

void sendFailure(const httplib::Request& request, httplib::Response& response, const Failure& failure) {
    QJsonObject body = failure.toJson();
    body.insert("status", QString::number(int(failure.code())));
    send(request, response, failure.code(), toJson(body));
    if (failure.code() == Code::Unauthorized) {
        response.set_header("WWW-Authenticate", R"(Basic realm="Linkwright", charset="UTF-8")");
    }
    // The others are part of an ordinary conversation, such as asking whether a job has ended.
    if (failure.code() != Code::Locked && failure.code() != Code::NotFound) {
        writeLog(QStringLiteral("%1 from %2 failed with %3. %4")
                     .arg(quoted(QString::fromStdString(request.method + ' ' + request.path)),
                          request.remote_addr.empty() ? "a client" : QString::fromStdString(request.remote_addr),
                          body["status"].toString(), failure.cause()));
    }
}

void sendDescription(const httplib::Request& request, httplib::Response& response) {
    const QJsonObject description = openApiDescription();
    if (request.path == "/") {
        send(request, response, Code::Ok, openApiPage(description), "text/html; charset=utf-8");
    } else {
        send(request, response, Code::Ok, QJsonDocument(description).toJson());
    }
}

} // namespace

bool isWorthReading(const httplib::Request& request) {
    // The library matches the path with std::regex, which recurses on every character and stops at a line end.
    constexpr std::size_t longestPath = 200;
    const bool hasPlainPath =
        request.path.size() <= longestPath && request.path.find_first_of("\r\n") == std::string::npos;
    const bool isChunked = qstricmp(request.get_header_value("Transfer-Encoding").c_str(), "chunked") == 0;
    return (request.method == "POST" || request.method == "DELETE") && hasPlainPath &&
           (declaredLength(request) > 0 || isChunked);
}

void answer(Service& service, const httplib::Request& request, httplib::Response& response,
            const httplib::ContentReader* reader) {
    const Ending failure = endingOf([&] {
        if (const Route* route = admittedRoute(service, request, response)) {
            send(request, response, Code::Ok, route->call(service, requestFor(*route, service, request, reader)));
        } else {
            sendDescription(request, response);
        }
    });
    if (failure) {
        sendFailure(request, response, *failure);
    }
}

bool refuseEarly(const Service& service, const httplib::Request& request, httplib::Response& response) {
    const Ending failure = endingOf([&] { admittedRoute(service, request, response); });
    if (failure) {
        sendFailure(request, response, *failure);
    }
    return failure.has_value();
}

void explainOwnRefusal(const httplib::Request& request, httplib::Response& response) {
    if (!response.body.empty()) {
        return;
    }
    sendFailure(
        request, response,
        response.status == int(Code::TooLongUri)
            ? Failure(Code::TooLongUri, "The address is longer than 8192 bytes. Ask in several requests.")
            : Failure(
                  Code::BadRequest,
                  "The request is not valid HTTP, or its headers have more than 64 KiB or took more than 10 seconds."));
}

} // namespace lw::service

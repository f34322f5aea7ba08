"""Pages shaped as each board draws them. A post is its author and its body's HTML."""

STYLE = """
body { font: 13px Verdana; color: #345 }
.acchide { position: absolute; left: -9999px }
.spoiler-box > blockquote { display: none }
.spoiler-box > blockquote.visible { display: block }
.post-author { float: left; width: 12em }
.post-body { margin-left: 13em }
cite { font-weight: bold }
"""
SIGNATURE = "Не буди лихо"


def page(body, charset="utf-8"):
    return (
        f'<!DOCTYPE html><html><head><meta charset="{charset}"><title>Мост</title>'
        f"<style>{STYLE}</style><script>var a = '<p>';</script></head>\n"
        f'<body><h1>Бой на мосту</h1>\n<div class="topic">{body}</div>\n'
        "<form><textarea>Быстрый ответ</textarea></form></body></html>"
    )


def spoiler(title, body):
    return (
        '<div class="quote-box spoiler-box">'
        f'<div onclick="this.nextSibling.classList.toggle(`visible`)">{title}</div>'
        f"<blockquote><p>{body}</p></blockquote></div>"
    )


def mybb(number, author, body):
    return f"""
<div id="p{number}" class="post" data-posted="1700000000">
  <h3><span><a class="permalink" href="https://most.example/viewtopic.php?id=7#p{number}"
    >Сегодня 12:{number % 60:02}:00</a><strong>{number}</strong></span></h3>
  <div class="container">
    <div class="post-author"><ul>
      <li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">{author}</a></li>
      <li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 41</li>
    </ul></div>
    <div class="post-body"><div class="post-box">
      <div id="p{number}-content" class="post-content">
        {body}
        <dl class="post-sig"><dt>Подпись автора</dt><dd><p>{SIGNATURE}</p></dd></dl>
      </div>
    </div></div>
    <div class="post-links"><ul><li class="pl-quote"><a href="#">Цитировать</a></li></ul></div>
  </div>
</div>"""


def punbb(number, author, body):
    return f"""
<div class="post odd replypost">
  <div id="p{number}" class="posthead"><h3 class="hn post-ident">
    <span class="post-byline">Reply by <a href="#">{author}</a></span>
    <a class="permalink" href="https://most.example/post/{number}/#p{number}">Today 12:00</a>
  </h3></div>
  <div class="postbody">
    <div class="post-author"><ul><li class="username"><a href="#">{author}</a></li></ul></div>
    <div class="post-entry"><h4 id="pc{number}" class="entry-title hn">Re: The bridge</h4>
      <div class="entry-content">{body}<p class="lastedit"><em>Last edited by {author}</em></p>
        <div class="sig-content"><span class="sig-line"></span>{SIGNATURE}</div>
      </div>
    </div>
  </div>
</div>"""


def phpbb(number, author, body):
    return f"""
<div id="p{number}" class="post bg2"><div class="inner">
  <dl class="postprofile" id="profile{number}">
    <dt><a href="#" class="username-coloured">{author}</a></dt><dd>Posts: 41</dd>
  </dl>
  <div class="postbody"><div id="post_content{number}">
    <h3><a href="https://most.example/viewtopic.php?p={number}#p{number}">Re: The bridge</a></h3>
    <p class="author">by <strong><a href="#" class="username">{author}</a></strong> » 12:00</p>
    <div class="content">{body}</div>
    <div id="sig{number}" class="signature">{SIGNATURE}</div>
  </div></div>
</div></div>"""


def discourse(number, author, body):
    return f"""
<div class="topic-post"><article id="post_{number - 100}" data-post-id="{number}">
  <div class="topic-meta-data"><div class="names">
    <span class="first username"><a data-user-card="x" href="#">{author}</a></span>
  </div></div>
  <div class="regular contents"><div class="cooked">{body}</div><button>Reply</button></div>
</article></div>"""


def discourse_without_scripts(number, author, body):
    return f"""
<div id="post_{number}" class="topic-body crawler-post">
  <div class="crawler-post-meta">
    <span class="creator" itemprop="author"><span itemprop="name">{author}</span></span>
  </div>
  <div class="post" itemprop="text">{body}</div>
</div>"""


def xenforo(number, author, body):
    return f"""
<article class="message message--post" data-author="{author}" id="js-post-{number}">
  <h4 class="message-name"><a href="#" class="username">{author}</a></h4>
  <article class="message-body"><div class="bbWrapper">{body}</div></article>
  <aside class="message-signature"><div class="bbWrapper">{SIGNATURE}</div></aside>
</article>"""


def thread(board, posts, first=101):
    return page("".join(board(first + place, *post) for place, post in enumerate(posts)))

# A small model copies a manner far better than it follows a rule. These model-written turns open
# every request.
- ["Tell me a tale about a snail.", "Once there was a snail who longed to see the sea. She set off in spring and arrived in autumn. It was worth every inch."]
- ["Make up a rhyme about socks.", "I had two socks, but now just one. The other left to have some fun."]
